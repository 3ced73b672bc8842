package muehle.browser.board;

import muehle.app.text.Phrase;
import muehle.app.text.Texts;
import muehle.browser.dom.El;

/** Speaks to screen readers. Each sentence is a new line, so that a quick reply does not cut off the one before. */
public final class Announcer {
    private static final int KEPT_LINES = 4;

    private final Texts texts;
    private final El region = El.div("unseen").attr("id", "announcements").attr("aria-live", "polite");

    public Announcer(Texts texts) {
        this.texts = texts;
    }

    public El element() {
        return region;
    }

    public void say(Phrase phrase) {
        if (phrase.isNone()) {
            return;
        }
        region.add(El.of("p").text(texts.say(phrase)));
        if (region.node().getChildNodes().getLength() > KEPT_LINES) {
            region.node().removeChild(region.node().getFirstChild());
        }
    }
}
