package muehle.browser.platform;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;

/** What one bundle of the page has started, so that all of it ends when another bundle takes over. */
public final class Lifetime {
    private final List<Runnable> endings = new ArrayList<>();
    private boolean over;

    /** Listens to something that outlives the bundle, such as the window. */
    public <E extends Event> void listen(EventTarget target, String type, EventListener<E> listener) {
        target.addEventListener(type, listener);
        onEnd(() -> target.removeEventListener(type, listener));
    }

    public void onEnd(Runnable ending) {
        endings.add(ending);
    }

    public boolean isOver() {
        return over;
    }

    public void end() {
        over = true;
        endings.forEach(Runnable::run);
    }
}
