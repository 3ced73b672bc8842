/** What the computer can do in a game, whichever it is: play at a level, and value and explain turns. */
package muehle.engine.computer;
