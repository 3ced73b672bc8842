/** A game against the computer or a friend, and the record of results. */
package muehle.app.play;
