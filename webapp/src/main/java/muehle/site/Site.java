package muehle.site;

import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Which files the site has, and what goes into each. */
final class Site {
    private static final String INDEX = "index.html";
    private static final String ONE_FILE = "muehle.html";
    private static final String SERVICE_WORKER = "sw.js";
    private static final String FAVICON = "icons/icon-48.png";
    private static final String PREVIEW = "icons/preview.jpg";
    private static final String LICENCES = "licences.txt";
    private static final String MANIFEST = "manifest.webmanifest";

    /** The topic whose styles every screen has. */
    private static final String HOUSE = "house";

    /** For each family of games, the worker that its first game starts. */
    static final Map<String, String> FIRST_WORKERS = Map.of("morris", "classic", "sowing", "sowing-levels");

    private final Gson json = new Gson();
    private final SiteFiles files = new SiteFiles();
    private final Map<String, String> languages;

    /** The files of each asset, by its name. */
    private final Map<String, List<String>> locations = new LinkedHashMap<>();

    Site(Sources sources, String address) {
        SiteFiles statics = sources.statics();
        statics.under("icons/").forEach(icon -> files.put(icon, statics.bytes(icon)));
        files.put(MANIFEST, statics.bytes(MANIFEST));
        languages = Catalogues.languages(statics);

        List<Asset> assets = assets(sources);
        assets.forEach(this::add);
        List<String> scripts = new ArrayList<>(List.of(directory(null) + sources.boot()));
        assets.forEach(asset -> scripts.addAll(asset.scripts()));

        StringBuilder allStyles = new StringBuilder(sources.style(HOUSE));
        String houseStyle = addStyle("style", sources.style(HOUSE));
        for (String topic : statics.foldersIn("css/")) {
            if (!topic.equals(HOUSE)) {
                locations.put("style-" + topic, List.of(addStyle("style-" + topic, sources.style(topic))));
                allStyles.append('\n').append(sources.style(topic));
            }
        }

        Html html = new Html(statics.text(INDEX));
        files.put(INDEX, html.linking(houseStyle, directory(SERVICE_WORKER) + sources.boot(), address));
        files.put(SERVICE_WORKER, serviceWorker(sources.serviceWorker()));
        // After the service worker, since no game needs it; and once more for the page that travels alone.
        files.put(LICENCES, statics.bytes(LICENCES));
        scripts.add("/*\n" + statics.text(LICENCES) + "*/");
        files.put(ONE_FILE, html.holding(allStyles.toString(), scripts, statics.bytes(FAVICON)));
    }

    SiteFiles files() {
        return files;
    }

    SizeLimits weights() {
        Map<String, List<List<String>>> firstGames = new TreeMap<>();
        FIRST_WORKERS.forEach((family, worker) -> firstGames.put(
                family,
                languages.keySet().stream()
                        .map(language -> firstGame(family, worker, language))
                        .toList()));
        return new SizeLimits(files, firstGames, ONE_FILE);
    }

    private List<String> firstGame(String family, String worker, String language) {
        List<String> loaded = new ArrayList<>(List.of(INDEX, FAVICON, MANIFEST));
        loaded.addAll(files.under("assets/style."));
        List<String> names = new ArrayList<>(List.of("page-" + family, worker, "style-" + family));
        List.of(HOUSE, family, family + "-engine").forEach(topic -> names.add(Catalogues.name(language, topic)));
        names.forEach(name -> loaded.addAll(locations.getOrDefault(name, List.of())));
        return loaded;
    }

    private static List<Asset> assets(Sources sources) {
        SiteFiles statics = sources.statics();
        List<Asset> assets = new ArrayList<>(Catalogues.assets(statics));
        for (String file : sources.bundles().names()) {
            if (file.endsWith(".js")) {
                String name = file.substring(0, file.length() - ".js".length());
                String code = sources.bundles().text(file);
                assets.add(name.startsWith("page-") ? Asset.page(name, code) : Asset.worker(name, code));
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

    private String addStyle(String stem, String content) {
        String file = Asset.file(stem, content, "css");
        files.put(file, content);
        return file;
    }

    /** The statement that tells the page what there is to load. The one-file page has no service worker. */
    private String directory(@Nullable String serviceWorker) {
        return "var muehleSite={languages:" + json.toJson(languages) + ",files:" + json.toJson(locations) + ",page:"
                + json.toJson(pageVersion()) + ",serviceWorker:" + json.toJson(serviceWorker)
                + ",asked:{},pieces:{}};\n";
    }

    /** Names the set of assets that a page loads, by which the service worker knows a page of its own version. */
    private String pageVersion() {
        return Digests.fingerprint(locations.toString() + files.under("assets/style."));
    }

    /** Lists each file with its fingerprint. Any change thus changes the script, which is what starts an update. */
    private String serviceWorker(String script) {
        Map<String, String> cached = new LinkedHashMap<>();
        files.names().forEach(name -> cached.put(name, Digests.fingerprint(files.bytes(name))));
        cached.remove(PREVIEW);
        String version = Digests.fingerprint(cached + script);
        return "const VERSION = " + json.toJson(version) + ";\nconst PAGE = " + json.toJson(pageVersion())
                + ";\nconst FILES = " + json.toJson(cached) + ";\n" + script;
    }
}
