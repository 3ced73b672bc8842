/** The parameters of links and of a host page's messages. */
package muehle.app.link;
