/** Measurements in a real browser. No build runs them; {@code ./muehle test NAME} runs one. */
package muehle.benchmark;
