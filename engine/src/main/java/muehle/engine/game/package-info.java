/** The seam between a game and the house: what every game offers, with turns and positions as texts. */
package muehle.engine.game;
