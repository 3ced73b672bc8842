/** Game records: reads the forms that players bring, and writes PGN. */
package muehle.engine.record;
