/** What the tools show while they work. */
package muehle.tools.console;
