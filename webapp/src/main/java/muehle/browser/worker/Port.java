package muehle.browser.worker;

import muehle.engine.protocol.Protocol;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/**
 * All that a worker bundle knows of its host. The site builder wraps the bundle in a function of {@code muehlePort}:
 * a worker's own scope, or any object with the same {@code onmessage}, {@code postMessage} and {@code close}.
 * Messages are lines of the protocol, except for one array that brings the pieces of Master's data.
 */
final class Port {
    private Port() {}

    static void serve(Protocol engine) {
        listen(line -> {
            if (!engine.accept(line)) {
                close();
            }
        });
    }

    @JSBody(params = "line", script = "muehlePort.postMessage(line);")
    static native void send(String line);

    @JSBody(script = "return performance.now();")
    static native double millis();

    @JSBody(script = "return Math.random() * 0x100000000 | 0;")
    static native int seed();

    /** Master's data in base64: no pieces if none has come. */
    @JSBody(script = "return muehlePort.pieces || [];")
    static native String[] pieces();

    @JSBody(script = "muehlePort.close();")
    private static native void close();

    @JSBody(
            params = "listener",
            script =
                    "muehlePort.onmessage = function(event) {"
                            + " if (typeof event.data === 'string') listener(event.data); else muehlePort.pieces = event.data; };")
    private static native void listen(LineListener listener);

    @JSFunctor
    private interface LineListener extends JSObject {
        void accept(String line);
    }
}
