package muehle.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** One run of the command line, in this process. */
public record Run(int exit, String out, String err) {
    public static Run of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Muehle.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(Arrays.stream(arguments).map(Object::toString).toArray(String[]::new));
        return new Run(exit, out.toString(), err.toString());
    }

    /** The output of a run that must have succeeded. */
    public String output() {
        assertEquals(0, exit, err);
        return out;
    }

    public void assertRefused(String cause) {
        assertEquals(1, exit);
        assertTrue(err.contains(cause), err);
        assertFalse(err.contains("\tat "), err);
    }
}
