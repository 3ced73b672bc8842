package muehle.browser.load;

import java.util.List;
import muehle.app.port.Engines.Connection;
import muehle.app.port.Engines.Failure;
import muehle.app.port.Engines.Kind;
import muehle.app.port.Engines.Listener;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** The life of one engine: load its bundle, start it, hear that it is ready, and pass lines on until it is closed. */
final class EngineConnection implements Connection {
    private static final String MASTER_DATA = "data/master.bin.gz";

    /** Some content blockers leave a worker silent and give no error. Any answer within this will do. */
    private static final int PATIENCE_MILLIS = 10_000;

    private final String bundle;
    private final boolean needsData;
    private final Listener listener;
    private @Nullable Channel channel;
    private State state = State.LOADING;
    private int timer;

    private enum State {
        LOADING,
        STARTING_WORKER,
        STARTING_IN_PAGE,
        READY,
        CLOSED
    }

    EngineConnection(Kind kind, Listener listener) {
        this.bundle = kind == Kind.FULL ? "full" : "classic";
        this.needsData = kind == Kind.FULL;
        this.listener = listener;
    }

    Connection open(boolean tryWorker) {
        List<String> names = needsData ? List.of(bundle, MASTER_DATA) : List.of(bundle);
        timer = Window.setTimeout(() -> new Assets(this::report, () -> start(tryWorker), this::fail).load(names), 0);
        return this;
    }

    /** A worker that wakes can take the page's core, so it is not woken in the middle of the player's tap. */
    @Override
    public void send(String line) {
        Window.setTimeout(() -> post(line), 0);
    }

    private void post(String line) {
        if (channel != null) {
            channel.postMessage(line);
        }
    }

    @Override
    public void close() {
        state = State.CLOSED;
        endChannel();
    }

    private void report(int percent) {
        if (state == State.LOADING) {
            listener.loading(percent);
        }
    }

    private void start(boolean tryWorker) {
        if (state == State.LOADING && tryWorker) {
            startWorker();
        } else if (state == State.LOADING) {
            startInPage();
        }
    }

    private void startInPage() {
        state = State.STARTING_IN_PAGE;
        greet(Channel.inPage(Assets.function(bundle), this::hear, this::broke));
    }

    private void startWorker() {
        state = State.STARTING_WORKER;
        timer = Window.setTimeout(this::broke, PATIENCE_MILLIS);
        try {
            greet(Channel.inWorker(Assets.function(bundle), this::hear, this::broke));
        } catch (RuntimeException refused) {
            broke();
        }
    }

    private void broke() {
        if (state == State.STARTING_WORKER) {
            endChannel();
            startInPage();
        } else {
            fail(Failure.CRASHED);
        }
    }

    /** Choosing Master makes the engine read its data, so damage shows now and not in the middle of a game. */
    private void greet(Channel started) {
        channel = started;
        if (needsData) {
            // A sign of life first, since on a slow device the data may take longer than our patience.
            post("uci");
            started.postMessage(Assets.pieces(MASTER_DATA));
            post("setoption name Level value master");
        }
        post("isready");
    }

    private void hear(String line) {
        Window.clearTimeout(timer);
        if (state == State.READY) {
            listener.line(line);
        } else if (state != State.CLOSED && line.equals("readyok")) {
            state = State.READY;
            listener.ready();
        } else if (state != State.CLOSED && line.startsWith("error")) {
            Assets.forget(MASTER_DATA);
            fail(Failure.DAMAGED);
        }
    }

    private void fail(Failure failure) {
        if (state != State.CLOSED) {
            close();
            listener.failed(failure);
        }
    }

    private void endChannel() {
        Window.clearTimeout(timer);
        if (channel != null) {
            channel.terminate();
            channel = null;
        }
    }
}
