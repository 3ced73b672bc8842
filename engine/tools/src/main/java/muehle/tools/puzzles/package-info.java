/** Makes the page's lessons and puzzles from the solution, and proves them against it. */
package muehle.tools.puzzles;
