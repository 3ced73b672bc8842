package muehle.harness;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Safari's engine, as WebKitGTK's MiniBrowser on a virtual screen. Its driver speaks plain WebDriver and no more. */
final class WebKit implements Browser {
    private static final int START_MILLIS = 30_000;
    private static final Pattern PRELOADS = Pattern.compile("(?s)<head>(<script data-preload>.*?</script>)*");

    /** The driver has no log, so each page keeps its own errors. */
    private static final String KEEP_ERRORS = """
            const errors = window.testErrors = [];
            const log = console.error;
            console.error = (...words) => { errors.push(words.join(' ')); log(...words); };
            addEventListener('error', event => errors.push(event.message || event.target.outerHTML), true);
            addEventListener('unhandledrejection', event => errors.push(String(event.reason)));
            addEventListener('securitypolicyviolation', event => errors.push('Refused ' + event.blockedURI));
            """;

    private final Process server;
    private final RemoteWebDriver driver;
    private final List<String> errors = new ArrayList<>();
    private final List<String> preloads = new ArrayList<>();

    WebKit() {
        int port = PortProber.findFreePort();
        try {
            server = new ProcessBuilder(
                            "xvfb-run", "-a", "-s", "-screen 0 1600x1200x24", "WebKitWebDriver", "--port=" + port)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            PortProber.waitForPortUp(port, START_MILLIS, TimeUnit.MILLISECONDS);
            Map<String, Object> options = Map.of(
                    "binary", miniBrowser(),
                    "args", List.of("--automation"));
            driver = new RemoteWebDriver(
                    URI.create("http://127.0.0.1:" + port).toURL(),
                    new ImmutableCapabilities("webkitgtk:browserOptions", options),
                    false);
        } catch (IOException cause) {
            throw new UncheckedIOException("WebKit needs the packages webkit2gtk-driver, xvfb and xauth", cause);
        }
    }

    private static String miniBrowser() throws IOException {
        try (Stream<Path> folders = Files.list(Path.of("/usr/lib"))) {
            return folders.map(folder -> folder.resolve("webkit2gtk-4.1/MiniBrowser"))
                    .filter(Files::isExecutable)
                    .findFirst()
                    .orElseThrow(() -> new IOException("there is no MiniBrowser"))
                    .toString();
        }
    }

    @Override
    public RemoteWebDriver driver() {
        return driver;
    }

    /** Each test's server is a new origin, but here all files on disk are one. */
    @Override
    public void reset() {
        driver.get(Project.DIST.resolve("licences.txt").toUri().toString());
        driver.executeScript("localStorage.clear();");
        preloads.clear();
        errors.clear();
        runBeforeEachPage(KEEP_ERRORS);
    }

    @Override
    public void resize(int width, int height) {
        Dimension window = driver.manage().window().getSize();
        Dimension page = pageSize();
        driver.manage()
                .window()
                .setSize(new Dimension(width + window.width - page.width, height + window.height - page.height));
        new WebDriverWait(driver, Tab.PATIENCE, Tab.POLL)
                .withMessage(() -> "a page of " + width + " x " + height + ", not " + pageSize())
                .until(ignored -> pageSize().equals(new Dimension(width, height)));
    }

    private Dimension pageSize() {
        List<?> size = (List<?>) driver.executeScript("return [innerWidth, innerHeight];");
        return new Dimension(((Number) size.get(0)).intValue(), ((Number) size.get(1)).intValue());
    }

    @Override
    public void runBeforeEachPage(String script) {
        preloads.add("<script data-preload>{" + script + "}</script>");
    }

    /** The scripts go into the pages themselves, ahead of the policy that would forbid them. */
    @Override
    public void prepare(HostedSite site) {
        collectErrors();
        try {
            for (Path page : site.pages()) {
                String head = Matcher.quoteReplacement("<head>" + String.join("", preloads));
                Files.writeString(page, PRELOADS.matcher(Files.readString(page)).replaceFirst(head));
            }
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    @Override
    public List<String> takeConsoleErrors() {
        collectErrors();
        List<String> taken = List.copyOf(errors);
        errors.clear();
        return taken;
    }

    private void collectErrors() {
        List<?> logged = (List<?>) driver.executeScript("return (window.testErrors || []).splice(0);");
        logged.forEach(error -> errors.add(String.valueOf(error)));
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            server.descendants().forEach(ProcessHandle::destroy);
        }
    }
}
