/** What a player is asked and answers, and the parts that the classic search and Master's have in common. */
package muehle.engine.search;
