/** Master's quantised network, which gives the chances of a position. */
package muehle.engine.network;
