package muehle.engine.record;

/** Turns a file's bytes into text: UTF-8, UTF-16 or UTF-32 with or without a byte-order mark, or else Windows-1252. */
final class Decoder {
    /** Windows-1252 from 0x80 to 0x9F; the rest of it is Latin-1. */
    private static final String WINDOWS_SIGNS = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

    private static final char UNREADABLE = '\uFFFD';

    private Decoder() {}

    static String decode(byte[] bytes) {
        for (int width = 4; width > 1; width /= 2) {
            if (isWide(bytes, width, true) || isWide(bytes, width, false)) {
                return wide(bytes, width, isWide(bytes, width, true));
            }
        }
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < bytes.length; ) {
            at += appendNarrow(text, bytes, at);
        }
        return text.toString();
    }

    /** A wide encoding shows in its byte-order mark, or in the zeros that pad every character of notation. */
    private static boolean isWide(byte[] bytes, int width, boolean bigEndian) {
        int units = bytes.length / width;
        int plain = 0;
        for (int i = 0; i < units; i++) {
            int unit = unit(bytes, i * width, width, bigEndian);
            plain += unit > 0 && unit < 0x80 ? 1 : 0;
        }
        return units > 0 && (2 * plain > units || unit(bytes, 0, width, bigEndian) == 0xFEFF);
    }

    private static String wide(byte[] bytes, int width, boolean bigEndian) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at + width <= bytes.length; at += width) {
            append(text, unit(bytes, at, width, bigEndian));
        }
        return text.toString();
    }

    private static int unit(byte[] bytes, int at, int width, boolean bigEndian) {
        int unit = 0;
        for (int i = 0; i < width; i++) {
            unit = unit << 8 | (bytes[at + (bigEndian ? i : width - 1 - i)] & 0xFF);
        }
        return unit;
    }

    /**
     * Appends one character and tells how many bytes it took. The choice is made for each character, because files
     * that were joined or edited mix UTF-8 with Windows-1252.
     */
    private static int appendNarrow(StringBuilder text, byte[] bytes, int at) {
        int lead = bytes[at] & 0xFF;
        int length = lead < 0xC2 || lead > 0xF4 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        int code = lead & 0x7F >> length;
        int read = 1;
        while (read < length && at + read < bytes.length && (bytes[at + read] & 0xC0) == 0x80) {
            code = code << 6 | (bytes[at + read++] & 0x3F);
        }
        if (length > 1 && read == length) {
            append(text, code);
            return length;
        }
        text.append(lead >= 0x80 && lead < 0xA0 ? WINDOWS_SIGNS.charAt(lead - 0x80) : (char) lead);
        return 1;
    }

    private static void append(StringBuilder text, int code) {
        text.appendCodePoint(code >= 0 && code <= Character.MAX_CODE_POINT ? code : UNREADABLE);
    }
}
