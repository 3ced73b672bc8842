package muehle.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.ReflectionSupport;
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

/** TeaVM parses each {@link JSBody} script and prints it again for the bundle, not always rightly. */
class InlineScriptsTest {
    /** Also leaves the scripts in one file, for ESLint. */
    @Test
    void everyScriptComesOutOfTeaVmAsItWentIn() throws IOException {
        List<Method> methods = ReflectionSupport.streamAllClassesInClasspathRoot(
                        Project.TARGET.resolve("classes").toUri(), type -> true, name -> true)
                .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
                .filter(method -> method.isAnnotationPresent(JSBody.class))
                .toList();
        assertFalse(methods.isEmpty());
        List<String> all = new ArrayList<>();
        List<String> altered = new ArrayList<>();
        for (Method method : methods) {
            JSBody body = method.getAnnotation(JSBody.class);
            String name = method.getDeclaringClass().getSimpleName() + "_" + method.getName();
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

    /** Once this fails, TeaVM is mended and the trap can leave docs/developers/architecture.md. */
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
