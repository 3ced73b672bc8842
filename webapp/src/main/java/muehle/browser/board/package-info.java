/** What surrounds every board: seats, status, keys and sound. */
package muehle.browser.board;
