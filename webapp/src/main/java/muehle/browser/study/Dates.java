package muehle.browser.study;

import org.teavm.jso.JSBody;

/** Local dates from the browser, since Java's would double the page's size. Times are milliseconds since 1970. */
final class Dates {
    private Dates() {}

    @JSBody(
            params = {"time", "language"},
            script = "return new Date(time).toLocaleDateString(language,"
                    + " {year: 'numeric', month: 'short', day: 'numeric'});")
    static native String spoken(double time, String language);

    /** As PGN writes it: {@code 2025.03.31}. */
    @JSBody(
            params = "time",
            script = "var date = new Date(time);"
                    + "return date.getFullYear() + '.' + ('0' + (date.getMonth() + 1)).slice(-2)"
                    + " + '.' + ('0' + date.getDate()).slice(-2);")
    static native String tag(double time);
}
