/** Wires everything that the engine can do into one protocol. The small classic worker never reaches this package. */
package muehle.engine.full;
