/** The application's ports and the browser's facts, with a fallback wherever one may be missing. */
package muehle.browser.platform;
