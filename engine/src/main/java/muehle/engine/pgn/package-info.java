/** Records of any game as the house needs them: the scoresheet, PGN out, and the page's side of {@code read}. */
package muehle.engine.pgn;
