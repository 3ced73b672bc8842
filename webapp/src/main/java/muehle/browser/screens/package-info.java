/** Play, record, settings and help. */
package muehle.browser.screens;
