/** The frame around every screen, and the places where features plug in. */
package muehle.browser.shell;
