/** The board with all that surrounds it: canvas, buttons, seats, status and sound. */
package muehle.browser.board;
