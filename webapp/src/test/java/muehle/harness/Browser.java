package muehle.harness;

import java.util.List;
import org.openqa.selenium.remote.RemoteWebDriver;

/** What tests need beyond WebDriver, which each browser does in its own way. All of it applies to the current tab. */
interface Browser extends AutoCloseable {
    RemoteWebDriver driver();

    /** Forgets what earlier tests have left behind. */
    void reset();

    void resize(int width, int height);

    void runBeforeEachPage(String script);

    /** Called before the present page is left for one of this site. */
    default void prepare(HostedSite site) {}

    List<String> takeConsoleErrors();

    @Override
    default void close() {
        driver().quit();
    }
}
