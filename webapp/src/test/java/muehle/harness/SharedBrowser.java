package muehle.harness;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.support.TypeBasedParameterResolver;

/** Starts the browser for the first test that needs it; JUnit closes it after the last. */
final class SharedBrowser extends TypeBasedParameterResolver<Browser> {
    @Override
    public Browser resolveParameter(ParameterContext parameter, ExtensionContext context) {
        return context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Browser.class, key -> start(), Browser.class);
    }

    private static Browser start() {
        String name = System.getProperty("browser", "chromium");
        return switch (name) {
            case "chromium" -> new Chromium();
            case "firefox" -> new Firefox();
            case "webkit" -> new WebKit();
            default -> throw new IllegalArgumentException("-Dbrowser is chromium, firefox or webkit, not " + name);
        };
    }
}
