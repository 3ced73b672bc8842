package muehle.site;

import com.google.javascript.jscomp.CommandLineRunner;
import com.google.javascript.jscomp.CompilationLevel;
import com.google.javascript.jscomp.Compiler;
import com.google.javascript.jscomp.CompilerOptions;
import com.google.javascript.jscomp.CustomPassExecutionTime;
import com.google.javascript.jscomp.NodeUtil;
import com.google.javascript.jscomp.SourceFile;
import com.google.javascript.jscomp.WarningLevel;
import com.google.javascript.rhino.Node;
import com.google.javascript.rhino.Token;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.logging.Level;

/** Takes a fifth more off what TeaVM has minified. That costs seconds, so only a first game's code gets it. */
final class Minifier {
    private static final List<String> BUNDLES = List.of("page.js", "classic.js", "sowing-levels.js");
    private static final Set<String> BROWSER_NAMES = browserNames();

    private Minifier() {}

    static Sources shrink(Sources sources) {
        SiteFiles bundles = sources.bundles();
        BUNDLES.forEach(name -> bundles.put(name, shrink(name, bundles.text(name))));
        return new Sources(sources.statics(), bundles, shrink("boot.js", sources.boot()), sources.serviceWorker());
    }

    static String shrink(String name, String script) {
        CompilerOptions options = new CompilerOptions();
        CompilationLevel.SIMPLE_OPTIMIZATIONS.setOptionsForCompilationLevel(options);
        WarningLevel.QUIET.setOptionsForWarningLevel(options);
        options.setLanguage(CompilerOptions.LanguageMode.ECMASCRIPT_2020);
        options.setEmitUseStrict(true);
        // Inlined functions make the script shorter, but longer after gzip.
        options.setInlineFunctions(CompilerOptions.Reach.NONE);
        options.setLineLengthThreshold(0);
        options.setOutputCharset(StandardCharsets.US_ASCII);
        options.addCustomPass(CustomPassExecutionTime.BEFORE_CHECKS, new FieldNames(BROWSER_NAMES));
        options.addCustomPass(
                CustomPassExecutionTime.BEFORE_CHECKS,
                (externs, root) -> NodeUtil.visitPreOrder(root, Minifier::letToVar));
        Compiler.setLoggingLevel(Level.OFF);
        Compiler compiler = new Compiler();
        if (!compiler.compile(List.of(), List.of(SourceFile.fromCode(name, script)), options).success) {
            throw new IllegalStateException(name + " could not be minified: " + compiler.getErrors());
        }
        return compiler.toSource();
    }

    /** Directly inside a function the two mean the same, but Closure merges and inlines only a {@code var} freely. */
    private static void letToVar(Node node) {
        if (node.isLet() && node.getGrandparent().isFunction()) {
            node.setToken(Token.VAR);
        }
    }

    /** Every word in Closure's description of JavaScript and the browser. */
    private static Set<String> browserNames() {
        try {
            Set<String> words = new HashSet<>();
            for (SourceFile file : CommandLineRunner.getBuiltinExterns(CompilerOptions.Environment.BROWSER)) {
                words.addAll(Arrays.asList(file.getCode().split("[^\\w$]+")));
            }
            return words;
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }
}
