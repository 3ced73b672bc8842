package muehle.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;
import org.teavm.backend.javascript.codegen.OutputSourceWriterBuilder;
import org.teavm.backend.javascript.rendering.AstWriter;
import org.teavm.backend.javascript.rendering.JSParser;
import org.teavm.jso.JSBody;
import org.teavm.rhino.javascript.CompilerEnvirons;
import org.teavm.rhino.javascript.Context;
import org.teavm.rhino.javascript.Token;
import org.teavm.rhino.javascript.ast.AstNode;
import org.teavm.rhino.javascript.ast.AstRoot;
import org.teavm.rhino.javascript.ast.Name;
import org.teavm.rhino.javascript.ast.NumberLiteral;
import org.teavm.rhino.javascript.ast.ParenthesizedExpression;
import org.teavm.rhino.javascript.ast.RegExpLiteral;
import org.teavm.rhino.javascript.ast.StringLiteral;
import org.teavm.rhino.javascript.ast.UpdateExpression;

/** TeaVM does not copy a {@link JSBody} script into the bundle: it parses it and prints it again, not always rightly. */
class InlineScriptsTest {
    /** Also leaves the scripts in one file, for ESLint. */
    @Test
    void everyScriptComesOutOfTeaVmAsItWentIn() throws IOException {
        List<JavaMethod> methods = new ClassFileImporter()
                .importPath(Project.TARGET.resolve("classes")).stream()
                        .flatMap(type -> type.getMethods().stream())
                        .filter(method -> method.isAnnotatedWith(JSBody.class))
                        .toList();
        assertFalse(methods.isEmpty());
        List<String> all = new ArrayList<>();
        List<String> altered = new ArrayList<>();
        for (JavaMethod method : methods) {
            JSBody body = method.getAnnotationOfType(JSBody.class);
            String name = method.getOwner().getSimpleName() + "_" + method.getName();
            String script =
                    "self.%s = function (%s) { %s };".formatted(name, String.join(", ", body.params()), body.script());
            all.add(script);
            if (!outline(script).equals(outline(printed(script)))) {
                altered.add(printed(script));
            }
        }
        Files.write(Project.TARGET.resolve("inline-scripts.js"), all);
        assertEquals("", String.join("\n", altered), "scripts that TeaVM has changed");
    }

    /** Once this fails, TeaVM is mended and the trap can leave docs/architecture.md. */
    @Test
    void lostBracketsAreNoticedWhereTheyMatter() {
        assertNotEquals(outline("'0' + (month + 1)"), outline(printed("'0' + (month + 1)")));
        assertEquals(outline("('0' + month) + 1"), outline(printed("('0' + month) + 1")));
    }

    private static AstRoot parsed(String script) {
        CompilerEnvirons settings = new CompilerEnvirons();
        settings.setLanguageVersion(Context.VERSION_1_8);
        return new JSParser(settings).parse(script, script, 1);
    }

    private static String printed(String script) {
        StringBuilder text = new StringBuilder();
        OutputSourceWriterBuilder writers = new OutputSourceWriterBuilder(null);
        writers.setMinified(true);
        new AstWriter(writers.build(text), name -> (out, precedence) -> out.append(name)).print(parsed(script));
        return text.toString();
    }

    /** The syntax tree, a line for each node, less the brackets and braces around a single thing. */
    private static List<String> outline(String script) {
        List<String> lines = new ArrayList<>();
        parsed(script).visit(node -> {
            if (!isWrapping(node)) {
                lines.add(depth(node) + " " + node.getType() + " " + detail(node));
            }
            return true;
        });
        return lines;
    }

    private static boolean isWrapping(AstNode node) {
        return node instanceof ParenthesizedExpression
                || node.getType() == Token.BLOCK && node.getFirstChild() == node.getLastChild();
    }

    private static int depth(AstNode node) {
        return node == null ? 0 : depth(node.getParent()) + (isWrapping(node) ? 0 : 1);
    }

    private static Object detail(AstNode node) {
        if (node instanceof StringLiteral text) {
            return text.getValue();
        }
        if (node instanceof NumberLiteral number) {
            return number.getNumber();
        }
        if (node instanceof UpdateExpression update) {
            return update.isPostfix();
        }
        return node instanceof Name || node instanceof RegExpLiteral ? node.toSource() : "";
    }
}
