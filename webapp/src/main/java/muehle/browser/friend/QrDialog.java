package muehle.browser.friend;

import java.util.Arrays;
import java.util.List;
import muehle.app.engine.EngineClient;
import muehle.app.engine.Reply;
import muehle.app.text.Phrase;
import muehle.browser.dom.Dialog;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.engine.notation.Words;

/** A link as a QR code, for the phone across the room. */
final class QrDialog {
    /** The white margin that the standard asks for, in modules. */
    private static final int QUIET_ZONE = 4;

    /** What a code holds at most. */
    private static final int LONGEST = 2900;

    private final Ui ui;
    private final EngineClient encoder;

    QrDialog(Ui ui, EngineClient encoder) {
        this.ui = ui;
        this.encoder = encoder;
    }

    /** Opens the dialog, and runs {@code shown} once the code can be scanned. */
    void open(String link, Runnable shown) {
        El note = ui.text("p", link.length() > LONGEST ? "friend.qr.tooLong" : "friend.qr.about");
        El frame = El.div("qr");
        Dialog dialog = ui.dialog("friend.qr").add(note, frame);
        dialog.open();
        if (link.length() > LONGEST) {
            return;
        }
        dialog.onClose(encoder.request(Arrays.asList("qr " + link), "qr", new Reply() {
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
                note.text(ui.texts().say(reason));
            }
        }));
    }
}
