/** Requests to the engines in the workers. */
package muehle.app.engine;
