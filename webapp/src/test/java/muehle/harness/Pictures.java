package muehle.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.Random;
import muehle.app.link.Link;
import muehle.engine.full.Games;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import org.openqa.selenium.OutputType;

/** Redraws the icons, the link previews and the manual's screenshots. Run it with {@code ./muehle pictures}. */
public final class Pictures {
    private static final Path ICONS = Project.ROOT.resolve("static/icons");
    private static final Path DOCS = Project.ROOT.resolve("docs/pictures");
    private static final String WOOD = "#d9ae6f";
    private static final String OPENING = "moves=d2,d6,f4,b4,a7,c4,a4,a1,g4,d3";

    private final HostedSite site;
    private final Tab tab;

    private Pictures(HostedSite site, Tab tab) {
        this.site = site;
        this.tab = tab;
    }

    public static void main(String[] arguments) throws IOException {
        HostedSite site = new HostedSite(Files.createTempDirectory(Project.TARGET, "pictures"));
        try (Browser browser = new Chromium()) {
            new Pictures(site, new Tab(browser, site)).icons();
            new Pictures(site, new Tab(browser, site)).linkPreviews();
            new Pictures(site, new Tab(browser, site)).readme();
            new Pictures(site, new Tab(browser, site)).guide();
        } finally {
            site.stopServer();
        }
    }

    private void icons() throws IOException {
        tab.devTools(
                "Emulation.setDefaultBackgroundColorOverride", Map.of("color", Map.of("r", 0, "g", 0, "b", 0, "a", 0)));
        icon("icon-48.png", 48, "transparent", 100);
        icon("icon-192.png", 192, "transparent", 100);
        icon("icon-512.png", 512, "transparent", 100);
        // Phones cut these two to a shape of their own, so the wood goes to the edge and the board keeps clear of it.
        icon("icon-180.png", 180, WOOD, 92);
        icon("maskable-512.png", 512, WOOD, 72);
    }

    /** The pictures that chats and social sites show for a link: each game's own board, some way into a game. */
    private void linkPreviews() throws IOException {
        tab.emulate(Map.of("prefers-color-scheme", "light", "prefers-reduced-motion", "reduce"));
        for (Variant variant : Games.all()) {
            State game = RuleSet.usual(variant).start();
            Random random = new Random(1);
            for (int turn = 0; turn < (variant.boardType().equals("morris") ? 14 : 5); turn++) {
                State next = game.play(
                        game.legalTurns().get(random.nextInt(game.legalTurns().size())));
                game = next.result().isOver() ? game : next;
            }
            tab.resize(1200, 800);
            tab.open(
                    Hosting.SUB_PATH,
                    Link.to(game).with("opponent", "human").with("lang", "en").toString());
            Files.write(site.folder().resolve("board.png"), tab.find(".board").getScreenshotAs(OutputType.BYTES));
            boolean wide = !variant.boardType().equals("morris");
            String title = "<div style='font:bold 68px/1.1 Georgia,\"Noto Serif\",serif'>"
                    + variant.name().replace("'", "’").replace(" Morris", "<br>Morris") + "</div>";
            String board =
                    picture("board.png", "max-width:1080px;max-height:" + (wide ? 440 : 540) + "px;border-radius:24px");
            String style = "background:#f5efe3;color:#2b2118;" + (wide ? "flex-direction:column;gap:24px" : "gap:56px");
            String name = variant.id().equals(Link.DEFAULT_GAME) ? "preview.jpg" : "preview-" + variant.id() + ".jpg";
            draw(ICONS.resolve(name), 1200, 630, style, board + title);
        }
    }

    /** Morris on a desk, beside Mangala on a phone. */
    private void readme() throws IOException {
        tab.emulate(Map.of("prefers-color-scheme", "light", "prefers-reduced-motion", "reduce"));
        tab.devTools("Emulation.setScrollbarsHidden", Map.of("hidden", true));
        tab.resize(1060, 700);
        tab.open(Hosting.SUB_PATH, "opponent=master&" + OPENING + ",e4xd6,f6,f2,b2,d6,g7,c5,d1");
        tab.tap("d6");
        Files.write(site.folder().resolve("desk.png"), tab.driver().getScreenshotAs(OutputType.BYTES));
        tab.emulate(Map.of("prefers-color-scheme", "dark", "prefers-reduced-motion", "reduce"));
        tab.resize(360, 700);
        tab.open(Hosting.SUB_PATH, "game=mangala&opponent=hard&moves=2,1,5,3");
        Files.write(site.folder().resolve("phone.png"), tab.driver().getScreenshotAs(OutputType.BYTES));
        String both = picture("desk.png", "") + picture("phone.png", "");
        draw(DOCS.resolve("screenshot.png"), 1428, 700, "gap:8px;background:gray", both);
    }

    private void guide() throws IOException {
        tab.emulate(Map.of("prefers-color-scheme", "light", "prefers-reduced-motion", "reduce"));
        tab.devTools("Emulation.setScrollbarsHidden", Map.of("hidden", true));
        tab.resize(390, 760);
        tab.open(Hosting.SUB_PATH, "opponent=medium&" + OPENING);
        tab.tap("e4");
        save(DOCS.resolve("mill.jpg"));
        tab.open(Hosting.SUB_PATH, "");
        tab.act("new-game");
        save(DOCS.resolve("new-game.jpg"));
        tab.open(Hosting.SUB_PATH, "game=mangala&opponent=medium&moves=2,1,5,3");
        save(DOCS.resolve("mangala.jpg"));
        tab.open(Hosting.SUB_PATH, "game=nine-mens-morris&lesson=double");
        tab.find("[data-point=b6][data-stone=white]");
        save(DOCS.resolve("lesson.jpg"));
        tab.open(Hosting.SUB_PATH, "opponent=medium&side=white&moves=d2,d6,a7,b6,g1,f6xd2&view=analysis&review=1");
        tab.find("[data-review=done]");
        save(DOCS.resolve("review.jpg"));
    }

    private void icon(String name, int size, String background, int percent) throws IOException {
        draw(
                ICONS.resolve(name),
                size,
                size,
                "background:" + background,
                picture("icons/icon.svg", "width:" + percent + "%"));
    }

    private static String picture(String file, String style) {
        return "<img src='" + HostedSite.PATH + file + "' style='" + style + "'>";
    }

    private void draw(Path file, int width, int height, String style, String content) throws IOException {
        tab.resize(width, height);
        String centred = "margin:0;height:100vh;display:flex;align-items:center;justify-content:center;";
        String page = "<!doctype html><meta charset=utf-8><body style='" + centred + style + "'>" + content;
        tab.driver().get(site.publish("/picture.html", page));
        save(file);
    }

    private void save(Path file) throws IOException {
        // Link previews are shown small, and count towards the site's size.
        int quality = file.startsWith(ICONS) ? 55 : 82;
        Map<String, Object> format =
                file.toString().endsWith(".jpg") ? Map.of("format", "jpeg", "quality", quality) : Map.of();
        String picture = (String) tab.devTools("Page.captureScreenshot", format).get("data");
        Files.write(file, Base64.getDecoder().decode(picture));
    }
}
