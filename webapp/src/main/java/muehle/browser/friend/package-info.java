/** The screens for playing a friend. */
package muehle.browser.friend;
