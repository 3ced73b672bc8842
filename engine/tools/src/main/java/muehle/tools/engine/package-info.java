/** Runs the engine, on the JVM or as the shipped JavaScript, and talks to it. */
package muehle.tools.engine;
