package muehle.harness;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.openqa.selenium.bidi.browsingcontext.BrowsingContext;
import org.openqa.selenium.bidi.log.LogLevel;
import org.openqa.selenium.bidi.module.LogInspector;
import org.openqa.selenium.bidi.module.Script;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;

/** Headless Firefox, steered through WebDriver BiDi. */
final class Firefox implements Browser {
    private final FirefoxDriver driver;
    private final BlockingQueue<String> errors = new LinkedBlockingQueue<>();
    private final List<String> preloads = new ArrayList<>();

    Firefox() {
        FirefoxOptions options = new FirefoxOptions().addArguments("-headless").enableBiDi();
        Programs.find("FIREFOX_BIN", "firefox-esr", "firefox").ifPresent(file -> options.setBinary(file.toPath()));
        // Under automation Firefox lets files read each other, which no player's Firefox does.
        options.addPreference("security.fileuri.strict_origin_policy", true);
        options.addPreference("intl.accept_languages", "en-US,en");
        GeckoDriverService.Builder service = new GeckoDriverService.Builder();
        Programs.find("GECKODRIVER", "geckodriver").ifPresent(service::usingDriverExecutable);
        driver = new FirefoxDriver(service.build(), options);

        LogInspector log = new LogInspector(driver);
        log.onJavaScriptException(entry -> errors.add(entry.getText()));
        log.onConsoleEntry(entry -> {
            if (entry.getLevel() == LogLevel.ERROR) {
                errors.add(entry.getText());
            }
        });
    }

    @Override
    public FirefoxDriver driver() {
        return driver;
    }

    /** Storage needs no clearing: each test's server and each file is an origin of its own. */
    @Override
    public void reset() {
        preloads.forEach(new Script(driver)::removePreloadScript);
        preloads.clear();
        errors.clear();
    }

    @Override
    public void resize(int width, int height) {
        new BrowsingContext(driver, driver.getWindowHandle()).setViewport(width, height);
    }

    @Override
    public void runBeforeEachPage(String script) {
        preloads.add(new Script(driver).addPreloadScript("() => {" + script + "}"));
    }

    @Override
    public List<String> takeConsoleErrors() {
        List<String> taken = new ArrayList<>();
        errors.drainTo(taken);
        return taken;
    }
}
