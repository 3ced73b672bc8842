/** Assembles the site from {@code static/} and TeaVM's bundles. Maven runs it; none of it is shipped. */
package muehle.site;
