/** The board, positions, turns and games: the rules, written once. */
package muehle.engine.rules;
