package muehle.browser.friend;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import muehle.app.engine.EngineClient;
import muehle.app.engine.EnginePool;
import muehle.app.engine.Reply;
import muehle.app.port.Engines;
import muehle.app.text.Phrase;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.engine.notation.Words;

/** A link as a QR code, for the phone across the room. */
public final class QrDialog {
    /** The white margin that the standard asks for, in modules. */
    private static final int QUIET_ZONE = 4;

    /** What a code holds at most. */
    private static final int LONGEST = 2900;

    private final Ui ui;
    private final EngineClient encoder;

    public QrDialog(Ui ui, EnginePool engines) {
        this.ui = ui;
        encoder = engines.get(new Engines.Kind("qr"));
    }

    /** Opens the dialog, and runs {@code shown} once the code can be scanned. */
    public void open(String link, Runnable shown) {
        El note = ui.text("p", "friend.qr.about");
        El frame = El.div("qr");
        Dialog dialog = ui.dialog("friend.qr").add(note, frame);
        dialog.open();
        dialog.onClose(draw(link, frame, shown, reason -> note.text(ui.texts().say(reason))));
    }

    /** Draws the code into an element of class {@code qr}, and returns the action that cancels that. */
    public Runnable draw(String link, El frame, Runnable shown, Consumer<Phrase> failed) {
        if (link.length() > LONGEST) {
            failed.accept(Phrase.of("friend.qr.tooLong"));
            return () -> {};
        }
        return encoder.request(Arrays.asList("qr " + link), "qr", new Reply() {
            @Override
            public void done(String line) {
                List<String> words = Words.split(line);
                int side = Words.wholeNumber(words.get(1)) + 2 * QUIET_ZONE;
                frame.set(El.svg("svg")
                        .attr("viewBox", -QUIET_ZONE + " " + -QUIET_ZONE + " " + side + " " + side)
                        .attr("role", "img")
                        .attr("aria-label", ui.texts().get("friend.qr"))
                        .add(El.svg("path").attr("d", words.get(2))));
                shown.run();
            }

            @Override
            public void failed(Phrase reason) {
                failed.accept(reason);
            }
        });
    }
}
