/** The main class of each of the page's bundles. They only say which games and screens a bundle holds. */
package muehle.browser;
