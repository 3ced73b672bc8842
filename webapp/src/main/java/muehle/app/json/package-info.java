/** Typed access to trees of JSON. */
package muehle.app.json;
