/** What the application needs from a platform; the browser implements it, and tests fake it. */
package muehle.app.port;
