package muehle.app.board;

/** An arrow from one point to another. */
public record Arrow(int from, int to, Tone tone) {}
