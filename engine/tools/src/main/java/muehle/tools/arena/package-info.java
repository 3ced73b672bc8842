/** Measures players: against each other in refereed matches, and against the solution on critical positions. */
package muehle.tools.arena;
