package muehle.engine.rules;

import java.util.ArrayList;
import java.util.List;

/** Refused input. The message names the cause in English; the key and arguments let a page say it in any language. */
public final class InputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_ARGUMENT = 60;

    private final String key;
    private final transient List<String> arguments;

    /**
     * Names a cause.
     *
     * @param english the message, with {@code {0}}, {@code {1}} and so on for the arguments
     * @param arguments what was wrong; each is cut short, since it may be a megabyte of someone's file
     */
    public InputException(String key, String english, Object... arguments) {
        this(key, english, shorten(arguments));
    }

    private InputException(String key, String english, List<String> arguments) {
        super(fill(english, arguments));
        this.key = key;
        this.arguments = arguments;
    }

    public String key() {
        return key;
    }

    public List<String> arguments() {
        return new ArrayList<>(arguments);
    }

    private static List<String> shorten(Object... arguments) {
        List<String> texts = new ArrayList<>();
        for (Object argument : arguments) {
            String text = argument.toString();
            texts.add(text.length() > LONGEST_ARGUMENT ? text.substring(0, LONGEST_ARGUMENT) + "…" : text);
        }
        return texts;
    }

    private static String fill(String template, List<String> arguments) {
        StringBuilder message = new StringBuilder();
        int copied = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', copied)) {
            message.append(template, copied, open).append(arguments.get(template.charAt(open + 1) - '0'));
            copied = open + 3;
        }
        return message.append(template, copied, template.length()).toString();
    }
}
