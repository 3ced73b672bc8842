/** What the proofs of Unbeatable share in every game: a walk that can be interrupted, and a digest of sources. */
package muehle.tools.proof;
