package muehle.browser.dom;

import java.util.List;

/** A row of buttons of which one is pressed. */
public final class Choice {
    private final El group;
    private final List<El> buttons;

    Choice(El group, List<El> buttons) {
        this.group = group;
        this.buttons = buttons;
    }

    /** Shows a value as the chosen one, and gives the row. */
    public El press(String value) {
        for (El button : buttons) {
            button.attr("aria-pressed", button.attr("data-value").equals(value));
        }
        return group;
    }
}
