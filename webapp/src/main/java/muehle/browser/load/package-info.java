/** Gets what the page does not start with: texts, engines and data on demand, and the copy for playing offline. */
package muehle.browser.load;
