/** The command line: one root command, with a package for each of its tools. */
package muehle.tools;
