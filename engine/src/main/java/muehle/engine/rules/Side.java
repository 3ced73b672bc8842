package muehle.engine.rules;

/** A player's colour. White starts. */
public enum Side {
    WHITE,
    BLACK;

    public Side opponent() {
        return this == WHITE ? BLACK : WHITE;
    }
}
