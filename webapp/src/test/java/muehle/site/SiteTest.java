package muehle.site;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import muehle.app.TranslationFiles;
import muehle.harness.Project;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SiteTest {
    private final SiteFiles statics = new SiteFiles();
    private final SiteFiles bundles = new SiteFiles();

    @BeforeEach
    void smallSources() {
        statics.put("index.html", "<html <!--ATTRIBUTES-->><head><!--HEAD--></head><body><!--END--></body>");
        statics.put("manifest.webmanifest", "{}");
        statics.put("licences.txt", "Copyright of a library");
        statics.put("icons/icon-48.png", "a picture");
        addLanguage("en", "English");
        List.of("page.js", "classic.js", "sowing-levels.js", "full.js")
                .forEach(bundle -> bundles.put(bundle, "/* " + bundle + " */"));
    }

    @Test
    void aNewLanguageNeedsNoCodeAndEnglishStaysFirst() {
        addLanguage("de", "Deutsch");

        assertTrue(site().files().text("index.html").contains("\"languages\":{\"en\":\"English\",\"de\":\"Deutsch\"}"));
        assertTrue(asset("i18n-de").contains("Deutsch"));
    }

    @Test
    void theLongTextsOfHelpAndLessonsLoadApart() {
        for (String key : List.of("help.rules.1.name", "mangala/help.tips.1", "lesson.running.task")) {
            assertTrue(
                    asset("explanations-en").contains(key) && !asset("i18n-en").contains(key), key);
        }
        for (String key : List.of("help.title", "lesson.running.title")) {
            assertTrue(asset("i18n-en").contains(key), key);
        }
    }

    @Test
    void aBrokenTranslationFileIsNamed() {
        statics.put("i18n/tr.json", "{\"language.name\" \"Türkçe\"}");

        assertFails("static/i18n/tr.json is not a JSON object", this::site);
    }

    @Test
    void thePageHoldsTheFirstStyleSheetsInOrderAndTheBundleTheOthers() {
        statics.put("css/2-b.css", "/* Why. */b { color: red; }");
        statics.put("css/1-a.css", "a { color: blue; }");
        statics.put("css/4-i.css", "i { color: green; }");

        assertTrue(site().files().text("index.html").contains("<style>a{color: blue;}b{color: red;}</style>"));
        assertTrue(asset("page").contains("\"i{color: green;}\""));
    }

    @Test
    void packedDataComesInPiecesThatJoinUpAgain() {
        byte[] data = noise(400_000);

        List<String> scripts = Asset.binary("data/x.gz", data).scripts();

        assertEquals(3, scripts.size());
        String base64 = scripts.stream().map(script -> script.split("\"")[3]).collect(Collectors.joining());
        assertArrayEquals(data, Base64.getDecoder().decode(base64));
    }

    @Test
    void anyChangeGivesANewServiceWorkerAndNoChangeTheSameOne() {
        String before = site().files().text("sw.js");
        assertEquals(before, site().files().text("sw.js"));

        statics.put("icons/icon-48.png", "another picture");

        assertNotEquals(before, site().files().text("sw.js"));
    }

    @Test
    void noTextCanEndAScriptOfTheOneFilePage() {
        addLanguage("en", "</SCRIPT><!--<script>");

        String page = site().files().text("muehle.html");

        assertFalse(page.contains("</SCRIPT") || page.contains("<!--"), page);
    }

    @Test
    void theLicencesGoWithBothFormsOfTheSiteAndNoGameLoadsThem() {
        SiteFiles files = site().files();
        String licences = files.text("licences.txt");
        assertTrue(licences.startsWith("Copyright of a library"));
        for (String part : List.of(
                "END OF TERMS AND CONDITIONS", "JCraft,Inc.", "SUCH DAMAGE.", "EclipseSource", "Project Nayuki")) {
            assertTrue(licences.contains(part), part);
        }
        assertEquals(2, licences.split("Permission is hereby granted").length - 1);
        assertTrue(files.text("muehle.html").contains(licences));
        assertFalse((files.text("index.html") + files.text("sw.js")).contains("licences"));
    }

    @Test
    void theLinkPreviewHasAnAbsoluteAddressOnceThatIsKnown() {
        Site published = new Site(new Sources(statics, bundles, "", ""), "https://example.org/muehle");

        assertTrue(published.files().text("index.html").contains("\"https://example.org/muehle/icons/preview.jpg\""));
    }

    @Test
    void eachLanguageAndGameHasAPageWithItsOwnTitleRulesAndAlternates() throws IOException {
        for (String language : TranslationFiles.onDisk()) {
            statics.put(
                    "i18n/" + language + ".json",
                    Files.readAllBytes(Project.ROOT.resolve("static/i18n/" + language + ".json")));
        }
        SiteFiles files = new Site(new Sources(statics, bundles, "", ""), "https://example.org/m").files();
        String mangala = files.text("tr/mangala/index.html");
        assertTrue(mangala.contains("<html lang=\"tr\"") && mangala.contains("<title>Mangala oyna"));
        assertTrue(mangala.contains("hreflang=\"de\" href=\"https://example.org/m/de/mangala/\""));
        assertTrue(mangala.contains("https://example.org/m/icons/preview-mangala.jpg"));
        assertTrue(files.text("de/index.html").contains("<title>Mühle online spielen</title>"));
        assertTrue(files.text("de/nine-mens-morris/index.html")
                .contains("<link rel=\"canonical\" href=\"https://example.org/m/de/\">"));
        assertFalse(mangala.contains("canonical"));

        Set<String> descriptions = new HashSet<>();
        for (LandingPage page : LandingPage.all(TranslationFiles.onDisk())) {
            String html = files.text(page.file());
            assertTrue(files.text("sitemap.xml").contains("<loc>https://example.org/m/" + page.folder() + "</loc>"));
            assertTrue(Files.exists(Project.ROOT.resolve("static/" + page.preview())), page.preview());
            assertFalse(html.contains("{0}") || html.contains("help."), page.file());
            if (!page.game().isEmpty()) {
                assertTrue(html.split("<li><b>").length > 4, page.file());
                assertTrue(
                        descriptions.add(html.split("name=\"description\"")[1].split(">")[0]), page.file());
            }
        }
    }

    @Test
    void whatLoadsLaterDoesNotCountForAFirstGame() {
        statics.put("data/master.bin.gz", noise(1_000_000));
        site().sizes().check();

        bundles.put("classic.js", Base64.getEncoder().encodeToString(noise(SizeLimits.FIRST_GAME_LIMIT)));

        assertFails("a first game has", () -> site().sizes().check());
    }

    @Test
    void theWholeSiteHasALimitToo() {
        statics.put("data/master.bin.gz", noise(SizeLimits.SITE_LIMIT));

        assertFails("the site has", () -> site().sizes().check());
    }

    @Test
    void theDataOfUnbeatableHasALimit() {
        statics.put("data/unbeatable.bin.gz", noise(SizeLimits.PROOF_LIMIT));

        assertFails("Unbeatable's data has", () -> site().sizes().check());
    }

    @Test
    void aRebuildLeavesNoFileOfTheEarlierBuild(@TempDir Path target) throws IOException {
        site().files().replace(target.resolve("dist"));
        bundles.put("page.js", "/* newer */");

        site().files().replace(target.resolve("dist"));

        assertEquals(
                site().files().names(), SiteFiles.read(target.resolve("dist")).names());
    }

    private void addLanguage(String code, String name) {
        statics.put(
                "i18n/" + code + ".json",
                TranslationFiles.entries(code).put("language.name", name).toString());
    }

    private Site site() {
        return new Site(new Sources(statics, bundles, "", ""), "");
    }

    private String asset(String stem) {
        SiteFiles files = site().files();
        return files.text(files.under("assets/" + stem + ".").get(0));
    }

    private static void assertFails(String start, Runnable build) {
        String message = assertThrows(IllegalStateException.class, build::run).getMessage();
        assertTrue(message.startsWith(start), message);
    }

    private static byte[] noise(int length) {
        byte[] bytes = new byte[length];
        new Random(1).nextBytes(bytes);
        return bytes;
    }
}
