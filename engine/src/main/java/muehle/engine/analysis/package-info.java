/** What a player can learn from an assessor: hints with their reasons, and the review of a game. */
package muehle.engine.analysis;
