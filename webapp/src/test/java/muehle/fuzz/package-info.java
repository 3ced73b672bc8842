/** Gives every parser arbitrary input: by Jazzer for {@code ./muehle fuzz}, and briefly in each test run. */
package muehle.fuzz;
