package muehle.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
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
    /** The tag of the main paths, which run in Firefox and WebKit too. */
    public static final String MAIN = "main";

    protected HostedSite site;
    protected Tab tab;

    @BeforeEach
    final void openTab(Browser browser, @TempDir Path folder) throws IOException {
        site = new HostedSite(folder);
        tab = new Tab(browser, site);
    }

    /** Runs part of a test with a second Chromium, which shares nothing with the first but the site. */
    protected final void withSecondProfile(Consumer<Tab> test) throws Exception {
        try (Browser browser = new Chromium()) {
            Tab other = new Tab(browser, site);
            test.accept(other);
            assertEquals(List.of(), other.takeConsoleErrors(), "errors on the second console");
        }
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
