/** The bundles that think: the engine's line protocol on a message port, in a worker or under Node. */
package muehle.browser.worker;
