package muehle.app.train;

import java.util.ArrayList;
import java.util.List;
import muehle.app.link.Link;
import muehle.app.store.Entries;
import muehle.engine.game.Variant;
import muehle.engine.notation.Words;
import muehle.engine.rules.InputException;

/** A teacher's tasks in their order. They may be of several games. */
public record TaskSet(List<SetTask> tasks) {
    /** The parameter of a set's link. */
    public static final String PARAMETER = "puzzles";

    /** So many puzzles of any game fit a QR code. */
    public static final int MOST = 30;

    /** In characters; more than a set full of the longest own tasks takes. */
    static final int LONGEST_LIST = MOST * 400;

    /** The ids that a link lists. It throws an {@link InputException} for too many, or too long a text. */
    public static List<String> listed(Link link) {
        String list = link.get(PARAMETER);
        if (list.length() > LONGEST_LIST) {
            throw new InputException("link.tooLarge", "it is far too long");
        }
        List<String> ids = Words.split(list.replace(',', ' '));
        if (ids.isEmpty() || ids.size() > MOST) {
            throw new InputException("tasks.size", "a set must have 1 to {0} tasks", MOST);
        }
        return ids;
    }

    public List<String> ids() {
        List<String> ids = new ArrayList<>();
        tasks.forEach(task -> ids.add(task.id));
        return ids;
    }

    /** The link that is handed out; the set is not empty. */
    public Link link() {
        return link(tasks.get(0).start().variant());
    }

    /** The set's address while a task of this game is shown. That game's ids need not name it. */
    Link link(Variant game) {
        String prefix = game.id() + ":";
        List<String> ids = new ArrayList<>();
        tasks.forEach(task -> ids.add(task.id.substring(task.id.startsWith(prefix) ? prefix.length() : 0)));
        return Link.of(game).with(PARAMETER, String.join(",", ids));
    }

    /** The same for every link to these tasks. */
    String key() {
        return Entries.idOf(String.join(",", ids()));
    }
}
