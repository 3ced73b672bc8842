/** The one stored object, its sections and the settings. */
package muehle.app.store;
