package muehle.app.train;

import java.util.List;
import java.util.function.Consumer;
import muehle.app.json.Json;
import muehle.app.link.Names;
import muehle.app.port.Scheduler;
import muehle.app.store.Section;
import muehle.app.store.Store;

/** The stored section {@code sets}: the set that a teacher is making, and by its key a pupil's progress in each set. */
public final class StoredSets {
    private static final String OWN = "own";
    private static final String TASKS = "tasks";
    private static final String NAME = "name";
    private static final String RESULTS = "results";

    private final Store store;
    private final Section section;
    private final Scheduler scheduler;

    /** How far a pupil has come with a task. */
    public enum Outcome {
        UNTRIED("untried"),
        FAILED("failed"),
        HELPED("helped"),
        SOLVED("solved");

        public final String id;

        Outcome(String id) {
            this.id = id;
        }

        boolean isDone() {
            return this == HELPED || this == SOLVED;
        }
    }

    public StoredSets(Store store, Scheduler scheduler) {
        this.store = store;
        this.scheduler = scheduler;
        section = store.section("sets", StoredSets::check);
    }

    /** The ids of the teacher's set. */
    public List<String> own() {
        return section.read().object(OWN).texts(TASKS);
    }

    public void setOwn(List<String> ids) {
        update(OWN, own -> own.put(TASKS, ids));
    }

    /** Adds the tasks that the teacher's set lacks; false, and none of them, if they do not fit. */
    public boolean add(List<String> ids) {
        List<String> own = own();
        for (String id : ids) {
            if (!own.contains(id)) {
                own.add(id);
            }
        }
        boolean fits = own.size() <= TaskSet.MOST;
        if (fits) {
            setOwn(own);
        }
        return fits;
    }

    String name(String key) {
        return Names.tidy(section.read().object(key).text(NAME));
    }

    void rename(String key, String name) {
        update(key, progress -> progress.put(NAME, Names.tidy(name)));
    }

    Outcome outcome(String key, int place) {
        return outcome(section.read().object(key).object(RESULTS), place);
    }

    /** A slip or a hint counts until the set is started afresh, and a task that is done stays as it is. */
    void record(String key, int place, boolean solved) {
        update(key, progress -> {
            Json results = progress.object(RESULTS);
            Outcome before = outcome(results, place);
            if (!before.isDone()) {
                Outcome success = before == Outcome.FAILED ? Outcome.HELPED : Outcome.SOLVED;
                progress.put(RESULTS, results.put("" + place, (solved ? success : Outcome.FAILED).id));
            }
        });
    }

    void forget(String key) {
        section.update(sets -> sets.remove(key));
    }

    private static Outcome outcome(Json results, int place) {
        for (Outcome outcome : Outcome.values()) {
            if (outcome.id.equals(results.text("" + place))) {
                return outcome;
            }
        }
        return Outcome.UNTRIED;
    }

    private void update(String key, Consumer<Json> change) {
        double now = scheduler.now();
        section.update(sets -> {
            Json entry = sets.object(key);
            change.accept(entry);
            sets.put(key, entry.put("time", now));
        });
        store.keep();
    }

    private static void check(Json sets) {
        for (String key : sets.names()) {
            Json entry = sets.object(key);
            entry.text(NAME);
            Json results = entry.object(RESULTS);
            results.names().forEach(results::text);
            List<String> ids = entry.texts(TASKS);
            if (ids.size() > TaskSet.MOST || String.join("", ids).length() > TaskSet.LONGEST_LIST) {
                throw Json.damaged(TASKS);
            }
        }
    }
}
