/** What the proofs of Unbeatable share in every game: a walk that can be interrupted, and a fingerprint of the code. */
package muehle.tools.proof;
