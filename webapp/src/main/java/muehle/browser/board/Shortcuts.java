package muehle.browser.board;

/** What the keys U, R and H do on one screen. */
public record Shortcuts(Runnable undo, Runnable redo, Runnable hint) {
    public static final Shortcuts NONE = new Shortcuts(() -> {}, () -> {}, () -> {});
}
