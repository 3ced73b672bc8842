/** A way of playing that can be proved never to lose: a fixed policy with its book and corrections. */
package muehle.engine.games.nine.proof;
