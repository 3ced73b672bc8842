/** Elements, controls, dialogs, files and the clipboard. */
package muehle.browser.dom;
