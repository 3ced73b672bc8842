package muehle.browser.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.xml.NodeList;

/** A modal dialog, used once. It keeps and returns the focus itself, since Safari before 15.4 has no dialogs. */
public final class Dialog {
    private static final String FOCUSABLE = "button,a[href],input,select,textarea,summary,[tabindex='0']";

    private final El frame = El.of("dialog");
    private final El shade = El.div("shade");
    private final El body = El.div("dialog-body");
    private final El closer;
    private El opener = El.focused();
    private Runnable afterClose = () -> {};
    private boolean isOpen;

    Dialog(Ui ui, String titleKey) {
        closer = ui.iconButton("dialog.close", Icons.CLOSE, this::close).attr("data-action", "close");
        frame.attr("aria-label", ui.texts().get(titleKey))
                .add(body.add(El.div("dialog-head", ui.text("h2", titleKey), closer)))
                .on("keydown", this::keepFocus)
                .on("close", event -> close())
                .on("mousedown", this::closeIfOutside);
        shade.onClick(this::close);
    }

    public Dialog add(El... content) {
        body.add(content);
        return this;
    }

    /** Runs when the dialog closes, in whatever way. */
    public Dialog onClose(Runnable action) {
        afterClose = action;
        return this;
    }

    /** Shows the dialog, and gives its element. */
    public El open() {
        isOpen = true;
        opener = El.focused();
        El page = new El(HTMLDocument.current().getBody()).add(frame);
        if (!showModal(frame.node())) {
            page.add(
                    shade, frame.attr("role", "dialog").attr("aria-modal", true).attr("open", "open"));
            closer.focus();
        }
        return frame;
    }

    public void close() {
        if (isOpen) {
            isOpen = false;
            frame.remove();
            shade.remove();
            opener.focusInPlace();
            afterClose.run();
        }
    }

    /** The body fills the dialog, so whatever else is hit is the backdrop. */
    private void closeIfOutside(MouseEvent event) {
        if (hitsOnlyTheFrame(event)) {
            event.preventDefault();
            close();
        }
    }

    private void keepFocus(KeyboardEvent event) {
        if ("Escape".equals(event.getKey())) {
            event.preventDefault();
            close();
        } else if ("Tab".equals(event.getKey())) {
            NodeList<? extends HTMLElement> stops = frame.node().querySelectorAll(FOCUSABLE);
            int last = stops.getLength() - 1;
            while (last > 0 && stops.get(last).getOffsetWidth() == 0) {
                last--;
            }
            if (new El(stops.get(event.isShiftKey() ? 0 : last)).contains(El.focused())) {
                event.preventDefault();
                stops.get(event.isShiftKey() ? last : 0).focus();
            }
        }
    }

    @JSBody(params = "event", script = "return event.target === event.currentTarget;")
    private static native boolean hitsOnlyTheFrame(MouseEvent event);

    @JSBody(params = "dialog", script = "return !!dialog.showModal && (dialog.showModal(), true);")
    private static native boolean showModal(HTMLElement dialog);
}
