/** Lessons and puzzles. */
package muehle.browser.learn;
