/** The page, compiled by TeaVM; this package only wires its parts. */
package muehle.browser;
