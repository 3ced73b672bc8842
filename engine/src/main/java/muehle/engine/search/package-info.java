/** What all levels share, and the three classic ones. */
package muehle.engine.search;
