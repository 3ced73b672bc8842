/** The turns with which Mangala is never lost. Any change here needs a new proof: see docs/developers/proof.md. */
package muehle.engine.games.sowing.proof;
