package muehle.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import muehle.harness.BrowserCase;
import muehle.harness.HostedSite;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.OutputType;

/** Not a test but a tool on the tests' browser: {@code ./muehle test Pictures} redraws the PNGs of the site. */
class Pictures extends BrowserCase {
    private static final Path ICONS = Project.ROOT.resolve("static/icons");
    private static final String WOOD = "#d9ae6f";

    @Test
    void icons() throws IOException {
        tab.devTools(
                "Emulation.setDefaultBackgroundColorOverride", Map.of("color", Map.of("r", 0, "g", 0, "b", 0, "a", 0)));
        icon("icon-192.png", 192, "transparent", 100);
        icon("icon-512.png", 512, "transparent", 100);
        // Phones cut these two to a shape of their own, so the wood goes to the edge and the board keeps clear of it.
        icon("icon-180.png", 180, WOOD, 92);
        icon("maskable-512.png", 512, WOOD, 72);
    }

    private void icon(String name, int size, String background, int percent) throws IOException {
        draw(name, size, size, "background:" + background, picture("icons/icon.svg", "width:" + percent + "%"));
    }

    private static String picture(String file, String style) {
        return "<img src='" + HostedSite.PATH + file + "' style='" + style + "'>";
    }

    private void draw(String name, int width, int height, String style, String content) throws IOException {
        tab.resize(width, height);
        String centred = "margin:0;height:100vh;display:flex;align-items:center;justify-content:center;";
        String page = "<!doctype html><meta charset=utf-8><body style='" + centred + style + "'>" + content;
        tab.driver().get(site.publish("/picture.html", page));
        Files.write(ICONS.resolve(name), tab.driver().getScreenshotAs(OutputType.BYTES));
    }
}
