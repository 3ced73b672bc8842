package muehle.browser.load;

import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/**
 * The page's code comes in bundles, each a whole page with some of the games and screens. TeaVM cannot add code to a
 * running program, so one bundle ends and hands over to the next.
 */
public final class Bundles {
    private Bundles() {}

    /** Calls exactly one of the two callbacks, now or later. */
    public static void load(String name, Runnable loaded, Runnable failed) {
        new Assets(percent -> {}, loaded, failure -> failed.run()).load(List.of(asset(name)));
    }

    /** Starts a bundle that has been loaded. */
    public static void start(String name, String handover) {
        call(Assets.function(asset(name)), handover);
    }

    /** What the bundle before this one has left; empty for the first. */
    @JSBody(script = "return muehleHandover;")
    public static native String handover();

    /** Shows the page's own words for a start that failed, which need no catalogue. */
    @JSBody(script = "muehleSite.fail();")
    public static native void giveUp();

    private static String asset(String name) {
        return "page-" + name;
    }

    @JSBody(
            params = {"bundle", "handover"},
            script = "bundle(handover);")
    private static native void call(JSObject bundle, String handover);
}
