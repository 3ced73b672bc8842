package muehle.browser.shell;

import java.util.ArrayList;
import java.util.List;
import muehle.app.text.Phrase;
import muehle.browser.dom.El;
import muehle.browser.dom.Icons;
import muehle.browser.dom.Ui;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** Messages beside the game, at the edge of the window. */
public final class Notices {
    private static final int BRIEF_MILLIS = 4000;
    private static final int MOST = 3;

    private final Ui ui;
    private final El region = El.div("notices").attr("role", "alert");
    private final List<Phrase> open = new ArrayList<>();
    private boolean worded;

    public Notices(Ui ui) {
        this.ui = ui;
    }

    /** Shows a message until the player closes it. */
    public void show(Phrase message) {
        open.removeIf(earlier -> earlier.key().equals(message.key()));
        open.add(message);
        if (open.size() > MOST) {
            open.remove(0);
        }
        if (worded) {
            draw();
        }
    }

    /** Confirms something that went well, for a few seconds. */
    public void brief(Phrase message) {
        show(message);
        Window.setTimeout(() -> close(message), BRIEF_MILLIS);
    }

    El element() {
        return region;
    }

    /** Words the open messages; the first call must wait for a catalogue. */
    void draw() {
        worded = true;
        region.set();
        for (Phrase message : open) {
            // An embedded board is not expected to remember anything.
            if (!message.key().startsWith("store.")
                    || El.root().attr("data-embed").isEmpty()) {
                El text = El.of("p").text(ui.texts().say(message));
                region.add(El.div("notice", text, ui.iconButton("dialog.close", Icons.CLOSE, () -> close(message))));
            }
        }
    }

    private void close(Phrase message) {
        if (open.remove(message)) {
            boolean hadFocus = region.contains(El.focused());
            draw();
            if (hadFocus) {
                new El(HTMLDocument.current().querySelector("main")).focusInPlace();
            }
        }
    }
}
