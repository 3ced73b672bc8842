/** Addresses: which screen each one means, and the tab's history. */
package muehle.app.route;
