package muehle.app.json;

/**
 * A JSON number, kept as its text. Only whole ones can be read and made, because Java's own conversions
 * of a {@code double} would add 18 KB to the page.
 */
final class Numeral {
    private final String text;

    Numeral(String text) {
        this.text = text;
    }

    /** Drops the fraction. */
    static Numeral of(double number) {
        if (number < 0) {
            return new Numeral("-" + of(-number));
        }
        return new Numeral((number >= 10 ? of(Math.floor(number / 10)).text : "") + (int) (number % 10));
    }

    /** The value, or NaN if it is written with a fraction or an exponent. */
    double whole() {
        boolean negative = text.startsWith("-");
        double value = 0;
        for (int at = negative ? 1 : 0; at < text.length(); at++) {
            int digit = text.charAt(at) - '0';
            if (digit < 0 || digit > 9) {
                return Double.NaN;
            }
            value = 10 * value + digit;
        }
        return negative ? -value : value;
    }

    @Override
    public String toString() {
        return text;
    }
}
