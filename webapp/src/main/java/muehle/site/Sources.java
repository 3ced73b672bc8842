package muehle.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * All that the site is made from.
 *
 * @param statics the hand-written and the generated files
 * @param bundles what TeaVM has compiled
 * @param boot the hand-written script that starts the page
 * @param serviceWorker the hand-written script, without the list of files that the build puts before it
 */
record Sources(SiteFiles statics, SiteFiles bundles, String boot, String serviceWorker) {
    static Sources read(Path root, Path bundles) throws IOException {
        return new Sources(
                SiteFiles.read(root.resolve("static")),
                SiteFiles.read(bundles),
                Files.readString(root.resolve("webapp/src/main/js/boot.js")),
                Files.readString(root.resolve("webapp/src/main/js/service-worker.js")));
    }

    /** The style sheets 1 to 3, which are all that a page needs until its code runs. */
    String firstStyle() {
        return style("css/[1-3]-.*");
    }

    /** The other style sheets. */
    String laterStyle() {
        return style("css/(?![1-3]-).*");
    }

    /** Some style sheets joined in the order of their names, without their comments and layout. */
    private String style(String pattern) {
        return statics.names().stream()
                .filter(name -> name.matches(pattern))
                .map(statics::text)
                .collect(Collectors.joining())
                .replaceAll("(?s)/\\*.*?\\*/", "")
                .replaceAll("\\s+", " ")
                .replaceAll(" ?([{};]) ?", "$1");
    }

    /** The generated data, without the notes on how it was made. */
    List<String> data() {
        return statics.under("data/").stream()
                .filter(name -> !name.endsWith(".md"))
                .toList();
    }
}
