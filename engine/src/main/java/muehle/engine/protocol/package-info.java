/** The line protocol, for the worker and the command line alike. */
package muehle.engine.protocol;
