package muehle.site;

import com.eclipsesource.json.Json;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/**
 * Something that the page loads when it needs it. A page on {@code file://} can load nothing but scripts, so each
 * piece is a script that stores its value in {@code muehleSite.pieces} under {@code NAME:INDEX}.
 */
record Asset(String name, List<String> scripts) {
    /** A script tag reports no progress, so data comes in pieces. Base64 can be cut after any fourth character. */
    private static final int PIECE_LENGTH = 4 * 50_000;

    /** Has Chromium compile the whole page in the background, and not piecemeal during a player's taps. */
    private static final String COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

    static Asset text(String name, String text) {
        return of(name, List.of(literal(text)));
    }

    static Asset binary(String name, byte[] content) {
        String base64 = Base64.getEncoder().encodeToString(content);
        List<String> values = new ArrayList<>();
        for (int start = 0; start < base64.length(); start += PIECE_LENGTH) {
            values.add(literal(base64.substring(start, Math.min(base64.length(), start + PIECE_LENGTH))));
        }
        return of(name, values);
    }

    /** A bundle as a function of its message port. Its source can start a Blob worker, and a call runs it in place. */
    static Asset worker(String name, String bundle) {
        return of(name, List.of("function(muehlePort){" + run(bundle) + "}"));
    }

    /** The page's bundle as a function, which {@code boot.js} calls once the document is there. It adds a style. */
    static Asset page(String name, String bundle, String style) {
        String addStyle = "document.head.append(Object.assign(document.createElement('style'),{textContent:"
                + literal(style) + "}))";
        Asset plain = of(name, List.of("function(){" + addStyle + ";" + run(bundle) + "}"));
        return new Asset(name, List.of(COMPILE_HINT + plain.scripts().get(0)));
    }

    /** Statements that run the main method of a bundle, which is a UMD module. */
    private static String run(String bundle) {
        return "var exports={};\n" + bundle + "\n;exports.main([]);";
    }

    /** The scripts' files. Each name holds a fingerprint, so no page can load a piece of another version. */
    List<String> files() {
        List<String> files = new ArrayList<>();
        String stem = name.replace('/', '-');
        for (int index = 0; index < scripts.size(); index++) {
            String piece = scripts.size() == 1 ? stem : stem + "-" + index;
            files.add("assets/" + piece + "." + Digests.fingerprint(scripts.get(index)) + ".js");
        }
        return files;
    }

    private static Asset of(String name, List<String> values) {
        List<String> scripts = new ArrayList<>();
        for (String value : values) {
            scripts.add("muehleSite.pieces[" + literal(name + ":" + scripts.size()) + "]=" + value + ";");
        }
        return new Asset(name, scripts);
    }

    private static String literal(String text) {
        return Json.value(text).toString();
    }
}
