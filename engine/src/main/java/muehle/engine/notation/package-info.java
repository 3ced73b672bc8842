/** The texts of turns and positions. */
package muehle.engine.notation;
