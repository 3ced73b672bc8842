package muehle.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/**
 * The base of browser tests. All share one browser, but each gets a new tab, empty storage and its own copy of the
 * site. An error on the console fails the test, unless the test has taken it with {@link Tab#takeConsoleErrors}.
 */
@ExtendWith(SharedBrowser.class)
public abstract class BrowserCase {
    /** The tag of the main paths, which run in Firefox too. */
    public static final String FIREFOX = "firefox";

    protected HostedSite site;
    protected Tab tab;

    @BeforeEach
    final void openTab(Browser browser, @TempDir Path folder) throws IOException {
        site = new HostedSite(folder);
        tab = new Tab(browser, site);
    }

    @AfterEach
    final void closeTab() {
        try {
            assertEquals(List.of(), tab.takeConsoleErrors(), "errors on the console");
        } finally {
            tab.close();
            site.stopServer();
        }
    }
}
