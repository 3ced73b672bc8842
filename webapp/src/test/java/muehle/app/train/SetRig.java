package muehle.app.train;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import muehle.app.MemoryValues;
import muehle.app.Rig;
import muehle.app.TranslationFiles;
import muehle.app.link.Link;
import muehle.app.route.View;
import muehle.app.text.Texts;
import muehle.app.train.StoredSets.Outcome;

/** A tab that can show a set of tasks. */
public final class SetRig {
    private static final Texts ENGLISH = TranslationFiles.texts("en");

    public final Rig page;
    final StoredSets stored;
    final LearnRig learn;
    final SetSession session;

    public SetRig(MemoryValues storage) {
        learn = new LearnRig(storage);
        page = learn.rig;
        stored = new StoredSets(page.app.store(), page.scheduler);
        SetReader reader = new SetReader(Rig.GAMES, learn, notice -> page.notices.add(Rig.say(notice)));
        session = new SetSession(page.app, reader, stored, () -> {});
        page.screens = view -> {
            if (view == View.SET) {
                session.enter();
            } else {
                session.close();
            }
        };
    }

    /** Stores a teacher's set, and a pupil's progress. */
    public static void fill(StoredSets stored) {
        stored.add(List.of("mangala:lesson:again"));
        stored.rename("key", "Ada");
        stored.record("key", 1, true);
    }

    /** Reads whatever {@link #fill} stores, and tells whether it is within bounds. */
    public static boolean isSound(StoredSets stored) {
        return stored.own().size() <= TaskSet.MOST
                && stored.name("key").length() <= 16
                && stored.outcome("key", TaskSet.MOST - 1) != null;
    }

    public SetRig open(String address) {
        page.app.router().go(Link.parse(address));
        learn.settle();
        return this;
    }

    /** If a set is shown: its own link opens the same tasks, and each can be solved as the answer sheet says. */
    public void assertSolvable() {
        if (View.of(page.app.router().address()) != View.SET) {
            return;
        }
        List<String> ids = session.set().ids();
        open(session.set().link().toString());
        assertEquals(ids, session.set().ids());
        for (int place = 0; place < ids.size(); place++) {
            assertEquals(place, session.place());
            solve();
            assertEquals(Outcome.SOLVED, session.outcome(place), ids.get(place));
            session.next();
        }
    }

    void solve() {
        String solution = session.set().tasks().get(session.place()).solution();
        for (String step : solution.replaceAll(", \\([^)]*\\)", "").split(", ", -1)) {
            play(step.replaceFirst(" / .*", ""));
        }
    }

    /** Plays a turn, and gives the status right after it. */
    String play(String turn) {
        session.exercise().type(turn);
        String status = status();
        learn.settle();
        return status;
    }

    String status() {
        ENGLISH.useGame(
                page.app.router().address().gameId(),
                Rig.GAMES.of(page.app.router().address()).variant().textGroup());
        return ENGLISH.say(session.exercise().scene().headline()) + " | "
                + ENGLISH.say(session.exercise().scene().sentence());
    }

    String summary() {
        return session.summary(ENGLISH);
    }
}
