package muehle.site;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes comments and needless white space out of a style sheet. */
final class Css {
    private static final String STRING = "(\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+')";
    private static final Pattern COMMENT = Pattern.compile(STRING + "|/\\*.*?\\*/", Pattern.DOTALL);

    // The space before a colon must stay: "a :hover" is not "a:hover".
    private static final Pattern SPACE = Pattern.compile(STRING + "|\\s*([{};,])\\s*|(:)\\s+|(\\s)\\s*");

    private Css() {}

    static String minify(String css) {
        return keepGroups(SPACE, keepGroups(COMMENT, css)).strip();
    }

    /** Reduces each match to the one group that took part in it, if any. */
    private static String keepGroups(Pattern pattern, String text) {
        return pattern.matcher(text).replaceAll(match -> {
            for (int group = 1; group <= match.groupCount(); group++) {
                if (match.group(group) != null) {
                    return Matcher.quoteReplacement(match.group(group));
                }
            }
            return "";
        });
    }
}
