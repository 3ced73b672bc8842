package muehle.app.board;

/** The colour of a note, an arrow or the status. Words or a label must tell the same. */
public enum Tone {
    NEUTRAL,
    GOOD,
    BAD,
    HINT
}
