package muehle.app.port;

/** A number in a JSON tree. A {@code Double} there would bring its {@code toString}, and 7 KB, into the page. */
public final class JsonNumber {
    private final double value;

    public JsonNumber(double value) {
        this.value = value;
    }

    public double value() {
        return value;
    }
}
