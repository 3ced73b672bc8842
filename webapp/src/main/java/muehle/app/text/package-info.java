/** Sentences, and their translation. */
package muehle.app.text;
