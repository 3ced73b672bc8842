/** One running bundle of the page: its parts put together, and the events that reach it from outside. */
package muehle.browser.page;
