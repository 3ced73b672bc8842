/** Fits and measures the adaptive opponent's strengths. */
package muehle.tools.ladder;
