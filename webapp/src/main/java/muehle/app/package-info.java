/** The application in plain Java; this package puts its parts together. */
package muehle.app;
