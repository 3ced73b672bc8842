/** Runs the built site in a real browser or under Node, for the tests named {@code *IT}. */
package muehle.harness;
