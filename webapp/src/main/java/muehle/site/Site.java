package muehle.site;

import com.eclipsesource.json.Json;
import com.eclipsesource.json.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Which files the site has, and what goes into each. */
final class Site {
    private static final String INDEX = "index.html";
    private static final String ONE_FILE = "muehle.html";
    private static final String SERVICE_WORKER = "sw.js";
    private static final String FAVICON = "icons/icon.svg";

    private static final String LICENCES = "licences.txt";
    private static final String MANIFEST = "manifest.webmanifest";
    private static final String PAGE = "page";

    /** The workers that a first game may start: that of Nine Men's Morris, and that of the sowing games. */
    private static final List<String> FIRST_WORKERS = List.of("classic", "sowing-levels");

    private final SiteFiles files = new SiteFiles();
    private final Translations translations;
    private final String style;

    /** The files of each asset, by its name. */
    private final Map<String, List<String>> locations = new LinkedHashMap<>();

    Site(Sources sources, String address) {
        SiteFiles statics = sources.statics();
        statics.under("icons/").forEach(icon -> files.put(icon, statics.bytes(icon)));
        files.put(MANIFEST, statics.bytes(MANIFEST));
        translations = new Translations(statics);
        style = sources.firstStyle();

        List<Asset> assets = assets(sources);
        assets.forEach(this::add);
        LandingMarkup markup = new LandingMarkup(translations, address);
        Html html = new Html(statics.text(INDEX), markup, style, sources.laterStyle());
        List<LandingPage> pages = LandingPage.all(translations.languages());
        for (LandingPage page : pages) {
            files.put(page.file(), html.page(page, siteData(page, false) + sources.boot()));
        }
        files.put(SERVICE_WORKER, serviceWorker(sources.serviceWorker()));

        // Added after the service worker, which need not cache them.
        String licences = Licences.after(statics.text(LICENCES));
        files.put(LICENCES, licences);
        files.put("sitemap.xml", markup.sitemap(pages));

        List<String> scripts = new ArrayList<>(List.of(siteData(LandingPage.ROOT, true) + sources.boot()));
        assets.forEach(asset -> scripts.addAll(asset.scripts()));
        scripts.add("/*\n" + licences + "*/");
        files.put(ONE_FILE, html.oneFilePage(scripts, statics.bytes("icons/icon-48.png")));
    }

    SiteFiles files() {
        return files;
    }

    SizeLimits sizes() {
        List<List<String>> firstGames = new ArrayList<>();
        for (String worker : FIRST_WORKERS) {
            for (String language : translations.languages()) {
                List<String> loaded = new ArrayList<>(List.of(new LandingPage(language, "").file(), FAVICON, MANIFEST));
                List.of(PAGE, "i18n/" + language, worker).forEach(name -> loaded.addAll(filesOf(name)));
                firstGames.add(loaded);
            }
        }
        return new SizeLimits(files, firstGames, ONE_FILE);
    }

    private List<String> filesOf(String asset) {
        List<String> names = locations.get(asset);
        if (names == null) {
            throw new IllegalStateException("the site needs the bundle " + asset + ", which is missing");
        }
        return names;
    }

    private List<Asset> assets(Sources sources) {
        SiteFiles statics = sources.statics();
        List<Asset> assets = new ArrayList<>(translations.assets());
        for (String file : sources.bundles().names()) {
            if (file.endsWith(".js")) {
                String name = file.substring(0, file.length() - ".js".length());
                String code = sources.bundles().text(file);
                assets.add(name.equals(PAGE) ? Asset.page(name, code, sources.laterStyle()) : Asset.worker(name, code));
            }
        }
        for (String name : sources.data()) {
            assets.add(
                    name.endsWith(".gz")
                            ? Asset.binary(name, statics.bytes(name))
                            : Asset.text(name, statics.text(name)));
        }
        return assets;
    }

    private void add(Asset asset) {
        List<String> names = asset.files();
        locations.put(asset.name(), names);

        for (int index = 0; index < names.size(); index++) {
            files.put(names.get(index), asset.scripts().get(index));
        }
    }

    /** Declares {@code muehleSite}, which tells the page what there is to load. */
    private String siteData(LandingPage page, boolean oneFile) {
        JsonObject assets = Json.object();
        locations.forEach((name, pieces) -> assets.add(name, Json.array(pieces.toArray(String[]::new))));
        JsonObject site = Json.object()
                .add("languages", translations.inEachLanguage("language.name"))
                .add("failed", translations.inEachLanguage("site.failed"))
                .add("reload", translations.inEachLanguage("site.reload"))
                .add("root", page.toRoot())
                .add("folder", page.folder())
                .add("files", assets)
                .add("page", pageVersion())
                .add("oneFile", oneFile)
                .add("requested", Json.object())
                .add("pieces", Json.object());
        return "var muehleSite=" + site + ";\n";
    }

    /** A hash of the styles and assets, by which the service worker recognises a page of its own version. */
    private String pageVersion() {
        return Digests.fingerprint(locations + style);
    }

    /** Lists each file with its fingerprint. Any change thus changes the script, which is what starts an update. */
    private String serviceWorker(String script) {
        JsonObject cached = Json.object();
        files.names().stream()
                .filter(name -> !name.startsWith("icons/preview"))
                .forEach(name -> cached.add(name, Digests.fingerprint(files.bytes(name))));
        String version = Digests.fingerprint(cached + script);
        return "const VERSION = " + Json.value(version) + ";\nconst PAGE = " + Json.value(pageVersion())
                + ";\nconst FILES = " + cached + ";\n" + script;
    }
}
