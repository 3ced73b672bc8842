/** What a player can learn from an analyser, in any game: hints with their reasons, and the review of a game. */
package muehle.engine.analysis;
