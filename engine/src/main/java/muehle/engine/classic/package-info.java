/** Easy, Medium and Hard: a formula for positions, and a plain search. */
package muehle.engine.classic;
