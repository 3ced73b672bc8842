package muehle.app.train;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import muehle.app.DataImport;
import muehle.app.Host;
import muehle.app.MemoryValues;
import muehle.app.Rig;
import muehle.app.json.Json;
import muehle.app.link.Embedding;
import muehle.app.link.Link;
import muehle.app.route.View;
import muehle.app.train.StoredSets.Outcome;
import muehle.engine.full.Games;
import muehle.engine.game.Option;
import muehle.engine.game.Result;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.puzzle.Lesson;
import muehle.engine.puzzle.Puzzle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TaskSetTest {
    private static final String OWN = "........................_w_9_9:d2:d6:f4";
    private static final String MIXED = "puzzles=000emrc0f,mangala:lesson:again," + OWN;

    private final MemoryValues storage = new MemoryValues();
    private final SetRig rig = new SetRig(storage);

    @Test
    void aPupilWorksThroughSeveralGamesAndEndsOnTheSummary() {
        rig.open(MIXED + "&lang=tr");
        assertTrue(rig.status().startsWith("A flying ending · 1\u00a0of\u00a03 | "), rig.status());
        rig.solve();
        rig.session.next();
        assertEquals(
                "game=mangala&puzzles=nine-mens-morris:000emrc0f,lesson:again,nine-mens-morris:" + OWN + "&lang=tr",
                rig.page.app.router().address().toString());
        assertTrue(rig.session.exercise().isWatching());
        rig.session.next();
        rig.session.exercise().hint();
        rig.solve();
        rig.session.next();
        rig.play("a1");
        rig.session.next();
        rig.session.rename("<b>Ada</b>\n\u202e");

        assertTrue(rig.session.isAtSummary());
        assertEquals("""
                <b>Ada</b>
                Solved: 2 of 3. At the first try: 1.
                1. A flying ending: solved
                2. An extra turn: solved after a slip or a hint
                3. Teacher’s position: tried, not solved""", rig.summary());
        assertEquals(List.of(), rig.page.notices);
        assertFalse(Json.parse(storage.get("muehle")).has("learn"), "the device's own progress");
    }

    @Test
    void progressOutlastsTheTabAndAnExportUntilTheSetIsStartedAfresh() {
        rig.open(MIXED).solve();
        rig.session.rename("Ada");
        rig.session.go(2);
        rig.play("a1");

        SetRig other = new SetRig(new MemoryValues());
        DataImport file = DataImport.of(other.page.app, rig.page.app.store().export());
        assertTrue(Rig.say(file.question()).contains("1 set of tasks"));
        file.run();
        // The address that the tab shows at another game's task is the same set.
        other.open(rig.session.set().link(Games.of("mangala")).toString());
        assertEquals(1, other.session.place());
        assertEquals("Ada", other.session.name());
        other.session.go(2);
        other.solve();
        assertEquals(Outcome.HELPED, other.session.outcome(2), "a reload does not undo a slip");
        assertEquals(Outcome.UNTRIED, other.open("puzzles=000emrc0f").session.outcome(0), "another set");

        other.open(MIXED).session.startAfresh();
        assertTrue(other.summary().startsWith("Solved: 0 of 3."), other.summary());
        other.assertSolvable();
    }

    @Test
    void anOwnPositionClaimsNoMoreThanTheTeacherPlayed() {
        rig.open("puzzles=........................_w_9_9:flying=off:d2:d6:f4:b4");
        assertEquals(
                "Teacher’s position · 1\u00a0of\u00a01 | White to move. Find your teacher’s solution: 2 turns. Flying off",
                rig.status());
        assertEquals("d2, (d6), f4", rig.session.set().tasks().get(0).solution());
        assertEquals("Not that one | Your teacher chose another turn.", rig.play("f4"));
        rig.play("d2");
        assertEquals("Well done! | That is your teacher’s solution.", rig.play("f4"));
    }

    @Test
    void aTryThatWinsOnTheSpotIsRightWhateverTheTeacherPlayed() {
        rig.open("puzzles=WW............W..B.B.B.._w_0_0:g4-g1");
        assertEquals(
                "g4-g1 / g4-g7xa1 / g4-g7xd2 / g4-g7xe3",
                rig.session.set().tasks().get(0).solution());
        assertTrue(rig.play("g4-g7xa1").startsWith("Well done!"));
    }

    @Test
    void anyLineOfAnyGameUnderAnyRulesReadsBackAsItsTask() {
        Random random = new Random(31);
        for (Variant game : Games.all()) {
            for (int round = 0; round < 10; round++) {
                RuleSet rules = RuleSet.usual(game);
                for (Option rule : game.options()) {
                    rules = rules.with(
                            rule,
                            rule.choices().get(random.nextInt(rule.choices().size())));
                }
                State line = rules.start();
                for (int left = 1 + random.nextInt(80);
                        left > 0 && !line.result().isOver();
                        left--) {
                    line = line.play(line.legalTurns()
                            .get(random.nextInt(line.legalTurns().size())));
                }
                int earliest = OwnTask.earliestStart(line);
                int from = earliest + random.nextInt(line.length() - earliest);
                String id = OwnTask.id(line, from);
                SetRig pupil = new SetRig(new MemoryValues()).open("puzzles=" + id);
                assertEquals(List.of(id), pupil.session.set().ids());
                State start = pupil.session.set().tasks().get(0).start();
                assertEquals(rules, start.rules());
                assertEquals(line.upTo(from).exactPosition(), start.exactPosition());
                pupil.assertSolvable();
            }
        }
    }

    @Test
    void everyLessonAndAFullSetOfEachGamesPuzzlesCanBeSolvedByTheAnswerSheet() {
        for (Variant game : Games.all()) {
            List<String> lessons = Lesson.ids(LearnRig.file(TaskFiles.LESSONS), game);
            assertSolvable(
                    lessons.stream().map(id -> SetTask.lessonId(game, id)).toList());
            if (game.hasPuzzles()) {
                List<Puzzle> all = Puzzle.parseAll(LearnRig.file(TaskFiles.puzzles(game)), game);
                Collections.shuffle(all, new Random(31));
                assertSolvable(all.stream()
                        .limit(TaskSet.MOST)
                        .map(puzzle -> SetTask.puzzleId(game, puzzle.id()))
                        .toList());
            }
        }
    }

    private static void assertSolvable(List<String> ids) {
        SetRig pupil = new SetRig(new MemoryValues()).open("puzzles=" + String.join(",", ids));
        assertEquals(ids, pupil.session.set().ids());
        pupil.assertSolvable();
        assertTrue(pupil.session.isAtSummary());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nothing                                  | “puzzle=nothing” was not found
            lesson:again                             | “lesson=again” was not found
            six-mens-morris:000emrc0f                | “puzzle=000emrc0f” was not found
            ........................_w_9_9:d2:d2     | turn 2 (d2)
            ........................_w_9_9:draw=7:d2 | “7” is not a value of draw
            ........................_w_9_9:draw=100  | a solution must have 1 to 15 turns
            """)
    void aTaskThatCannotBeReadIsNamedAndLeftOut(String id, String cause) {
        rig.open("puzzles=000emrc0f," + id);
        assertEquals(1, rig.page.notices.size());
        assertTrue(rig.page.notices.get(0).startsWith("Left out of this set: no. 2 (" + cause), "" + rig.page.notices);
        assertEquals(1, rig.session.size());

        SetRig alone = new SetRig(storage).open("puzzles=" + id);
        assertTrue(alone.page.notices.get(0).contains(cause), "" + alone.page.notices);
        assertEquals(View.PLAY, View.of(alone.page.app.router().address()));
    }

    @Test
    void tooManyTasksAreRefusedInALinkAndInTheTeachersSet() {
        rig.open("puzzles=" + "000emrc0f,".repeat(31));
        assertEquals(List.of("This link could not be opened: a set must have 1 to 30 tasks."), rig.page.notices);
        assertEquals(View.PLAY, View.of(rig.page.app.router().address()));

        rig.open("puzzles=" + "x".repeat(TaskSet.LONGEST_LIST + 1));
        assertEquals("This link could not be opened: it is far too long.", rig.page.notices.get(1));

        List<String> full = IntStream.range(0, 30).mapToObj(id -> "id" + id).toList();
        assertTrue(rig.stored.add(full));
        assertTrue(rig.stored.add(List.of("id3")));
        assertFalse(rig.stored.add(List.of("more")));
        assertEquals(full, rig.stored.own());
    }

    @Test
    void dataThatDidNotArriveCanBeAskedForAgain() {
        rig.learn.offline = true;
        assertEquals(
                "Not available | The data could not be loaded.", rig.open(MIXED).status());
        rig.learn.offline = false;
        rig.session.reload();
        rig.learn.settle();
        assertEquals(3, rig.session.size());
    }

    @Test
    void aFrameShowsASetByItsLinkOrAMessage() {
        State start = rig.page.play.match().game();
        Embedding.Source source = Embedding.Source.of(Link.parse(MIXED), start.variant(), start, Result.ONGOING);
        Embedding frame = new Embedding(source.contents().get(0), start.variant(), "easy", "de", "420x600");
        assertEquals(MIXED + "&lang=de&embed=1", frame.link(source).toString());

        Host host = new Host(rig.page.play, rig.page.app.links(), new ArrayList<Json>()::add);
        host.load(host.read("{\"source\":\"muehle\",\"type\":\"load\",\"puzzles\":[\"000emrc0f\",\"lesson:mill\"]}"));
        rig.learn.settle();
        assertEquals(2, rig.session.size());
    }
}
