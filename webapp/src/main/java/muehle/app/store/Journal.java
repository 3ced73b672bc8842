package muehle.app.store;

import java.util.ArrayList;
import java.util.List;
import muehle.app.json.Json;
import muehle.engine.rules.InputException;

/**
 * Finds this tab's writes that another tab has overwritten. Browsers do not lock {@code localStorage}: each process
 * changes its own copy, and of two writes in the same instant only the later stays.
 *
 * <p>The stored object names the last writes that led to it. If it names the one on which a write of ours was built,
 * but not ours, then ours was lost. Data that was imported or cleared names neither.
 */
final class Journal {
    /** The section with the names. A page that does not know it carries it along. */
    static final String SECTION = "muehle";

    private static final String WRITES = "writes";
    private static final int LONGEST = 32;

    /** Stands for the data as it was before any write had a name. */
    private static final String ORIGIN = "";

    private final List<Write> own = new ArrayList<>();

    private record Write(String name, String parent, List<Runnable> edits) {}

    /** Notes in {@code root} that {@code edits} have made it. The same edits of the same data get the same name. */
    void add(Json root, int contentHash, List<Runnable> edits) {
        List<String> trail = trail(root);
        Write write = new Write(Integer.toHexString(contentHash), last(trail), edits);
        own.add(write);
        trail.add(write.name);
        shorten(own);
        setTrail(root, trail);
    }

    /** Makes the writes again that {@code root} has lost, and tells whether there were any. */
    boolean redoLost(Json root) {
        List<String> trail = trail(root);
        // Data without names was imported by an older page, unless it crossed the very write that began them.
        if (last(trail).equals(ORIGIN) && own.size() > 1) {
            forget();
        }
        boolean lost = false;
        for (Write write : own) {
            if (trail.contains(write.parent) && !trail.contains(write.name)) {
                for (Runnable edit : write.edits) {
                    edit.run();
                }
                trail.add(write.name);
                lost = true;
            }
        }
        if (lost) {
            setTrail(root, trail);
        }
        return lost;
    }

    void forget() {
        own.clear();
    }

    /** Marks {@code root} as a new beginning, to which no tab adds its earlier writes. */
    static void restart(Json root, int replacedHash) {
        setTrail(root, List.of("import " + Integer.toHexString(replacedHash)));
    }

    private static List<String> trail(Json root) {
        List<String> trail;
        try {
            trail = root.object(SECTION).texts(WRITES);
        } catch (InputException damaged) {
            trail = new ArrayList<>();
        }
        if (trail.isEmpty()) {
            trail.add(ORIGIN);
        }
        return trail;
    }

    private static String last(List<String> trail) {
        return trail.get(trail.size() - 1);
    }

    private static void setTrail(Json root, List<String> trail) {
        shorten(trail);
        root.put(SECTION, new Json().put(WRITES, trail));
    }

    private static void shorten(List<?> list) {
        while (list.size() > LONGEST) {
            list.remove(0);
        }
    }
}
