package muehle.site;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Which files the site has, and what goes into each. */
final class Site {
    private static final String INDEX = "index.html";
    private static final String ONE_FILE = "muehle.html";
    private static final String SERVICE_WORKER = "sw.js";
    private static final String FAVICON = "icons/icon-48.png";
    private static final String PREVIEW = "icons/preview.jpg";
    private static final String MANIFEST = "manifest.webmanifest";

    /** Has Chromium compile the whole page in the background, and not piecemeal during a player's taps. */
    private static final String COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

    private final Gson json = new Gson();
    private final SiteFiles files = new SiteFiles();
    private final List<Asset> assets = new ArrayList<>();
    private final List<String> firstGame = new ArrayList<>(List.of(INDEX, FAVICON, MANIFEST));

    Site(Sources sources, String address) {
        SiteFiles statics = sources.statics();
        statics.under("icons/").forEach(icon -> files.put(icon, statics.bytes(icon)));
        files.put(MANIFEST, statics.bytes(MANIFEST));

        Map<String, JsonObject> catalogues = Catalogues.read(statics);
        catalogues.forEach((code, texts) -> add(Asset.text("i18n/" + code, texts.toString())));
        firstGame.addAll(add(Asset.worker("classic", sources.bundles().text("classic.js"))));
        add(Asset.worker("full", sources.bundles().text("full.js")));
        for (String name : sources.data()) {
            add(name.endsWith(".gz") ? Asset.binary(name, statics.bytes(name)) : Asset.text(name, statics.text(name)));
        }

        String style = sources.style();
        String page = "(function(){" + Asset.run(sources.bundles().text("page.js")) + "})();";
        Html html = new Html(statics.text(INDEX));
        String styleFile = addForFirstGame("style", style, "css");
        String pageFile = addForFirstGame("page", COMPILE_HINT + directory(catalogues, true) + page, "js");
        files.put(INDEX, html.linking(styleFile, pageFile, address));
        files.put(SERVICE_WORKER, serviceWorker(sources.serviceWorker()));

        List<String> scripts = new ArrayList<>(List.of(directory(catalogues, false)));
        assets.forEach(asset -> scripts.addAll(asset.scripts()));
        scripts.add(page);
        files.put(ONE_FILE, html.holding(style, scripts, statics.bytes(FAVICON)));
    }

    SiteFiles files() {
        return files;
    }

    Weights weights() {
        return new Weights(files, firstGame, files.under("assets/i18n-"), ONE_FILE);
    }

    private List<String> add(Asset asset) {
        assets.add(asset);
        List<String> names = asset.files();
        for (int index = 0; index < names.size(); index++) {
            files.put(names.get(index), asset.scripts().get(index));
        }
        return names;
    }

    private String addForFirstGame(String stem, String content, String extension) {
        String file = Asset.file(stem, content, extension);
        files.put(file, content);
        firstGame.add(file);
        return file;
    }

    /** The statement that tells the page what there is to load; {@code muehle.browser.load} reads it. */
    private String directory(Map<String, JsonObject> catalogues, boolean hasServiceWorker) {
        Map<String, String> languages = new LinkedHashMap<>();
        catalogues.forEach((code, texts) -> languages.put(code, Catalogues.name(code, texts)));
        Map<String, List<String>> locations = new LinkedHashMap<>();
        assets.forEach(asset -> locations.put(asset.name(), asset.files()));
        return "var muehleSite={languages:" + json.toJson(languages) + ",files:" + json.toJson(locations)
                + ",serviceWorker:" + json.toJson(hasServiceWorker ? SERVICE_WORKER : null)
                + ",page:document.currentScript.src,pieces:{}};";
    }

    /** Lists each file with its fingerprint. Any change thus changes the script, which is what starts an update. */
    private String serviceWorker(String script) {
        Map<String, String> cached = new LinkedHashMap<>();
        files.names().forEach(name -> cached.put(name, Digests.fingerprint(files.bytes(name))));
        cached.remove(PREVIEW);
        String version = Digests.fingerprint(cached + script);
        return "const VERSION = " + json.toJson(version) + ";\nconst FILES = " + json.toJson(cached) + ";\n" + script;
    }
}
