package muehle.browser.shell;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import muehle.browser.dom.El;

/** What other features add to the play screen. Each supplier is called whenever that screen is built. */
public final class PlayExtras {
    private final List<Supplier<El>> endings = new ArrayList<>();
    private final List<Supplier<El>> tools = new ArrayList<>();
    private Runnable hint = () -> {};
    private Supplier<El> offer = () -> El.div("");
    private BooleanSupplier offerStands = () -> false;

    /** Sets what the Hint button does; it is enabled while the player can act. */
    public void onHint(Runnable action) {
        hint = action;
    }

    /** Adds a button beside the rematch of a finished game. */
    public void addEnding(Supplier<El> button) {
        endings.add(button);
    }

    /** Adds a button beneath the move list. */
    public void addTool(Supplier<El> button) {
        tools.add(button);
    }

    /** Sets a small offer within the status card, shown whenever {@code stands} says so. */
    public void offer(BooleanSupplier stands, Supplier<El> content) {
        offerStands = stands;
        offer = content;
    }

    public void hint() {
        hint.run();
    }

    public El[] endings() {
        return built(endings);
    }

    public El[] tools() {
        return built(tools);
    }

    public El buildOffer() {
        return offer.get();
    }

    public boolean offerStands() {
        return offerStands.getAsBoolean();
    }

    private static El[] built(List<Supplier<El>> suppliers) {
        El[] elements = new El[suppliers.size()];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = suppliers.get(i).get();
        }
        return elements;
    }
}
