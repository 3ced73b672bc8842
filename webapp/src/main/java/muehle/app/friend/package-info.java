/** Playing a friend: at one table with names and a clock, or by links sent to and fro. */
package muehle.app.friend;
