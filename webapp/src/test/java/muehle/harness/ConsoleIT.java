package muehle.harness;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Every browser test counts on errors being heard, and each browser reports them in its own way. */
class ConsoleIT extends BrowserCase {
    @Test
    @Tag(MAIN)
    void anUncaughtErrorReachesTheTest() {
        tab.runBeforeEachPage("setTimeout(() => { throw new Error('on purpose'); });");
        tab.open(Hosting.SUB_PATH, "");
        List<String> errors = new ArrayList<>();
        tab.await(
                "the error",
                () -> errors.addAll(tab.takeConsoleErrors()) && errors.get(0).contains("on purpose"));
    }
}
