package muehle.app.train;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import muehle.app.Rig;
import muehle.app.analysis.Quiz;
import muehle.app.analysis.Study;
import muehle.app.history.Mistake;
import muehle.app.history.Mistakes;
import muehle.app.link.Link;
import muehle.app.route.View;
import muehle.engine.full.Games;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.notation.TurnText;
import org.junit.jupiter.api.Test;

class TodayTest {
    private static final Variant NINE = NineMensMorris.VARIANT;
    private static final List<String> LESSONS = List.of("placing", "mill", "double");
    private static final int DAY = 20_000;

    private final Rig rig = Rig.open("opponent=easy&side=white");
    private final Progress progress = new Progress(rig.app.store());
    private final Mistakes mistakes = new Mistakes(rig.app.store());
    private final Today today = new Today(rig.app, progress, mistakes);

    private List<String> plan(Variant game, List<String> lessons, int day) {
        return today.items(game, lessons, day).stream()
                .map(item -> Rig.say(item.title()) + " | " + Rig.say(item.detail()) + (item.done() ? " | done" : ""))
                .toList();
    }

    @Test
    void aNewcomerGetsTheDailyPuzzleAndTheFirstLesson() {
        assertEquals(
                List.of("Daily puzzle | A new one every day", "Lesson: Placing | Lesson 1 of 3"),
                plan(NINE, LESSONS, DAY));
    }

    @Test
    void theDayIsDoneAfterOneLessonAndTheNextComesTomorrow() {
        today.begin(today.items(NINE, LESSONS, DAY).get(1), DAY);
        progress.finish(NINE, "placing");
        progress.solveDaily(NINE, DAY - 1, DAY - 1);
        progress.solveDaily(NINE, DAY, DAY);
        assertEquals(
                List.of("Daily puzzle | 2 days in a row | done", "Lesson: Placing | Lesson 1 of 3 | done"),
                plan(NINE, LESSONS, DAY));
        assertEquals(
                List.of("Daily puzzle | 2 days in a row", "Lesson: A mill | Lesson 2 of 3"),
                plan(NINE, LESSONS, DAY + 1));
    }

    @Test
    void eachGameHasItsOwnDailyPuzzle() {
        progress.solveDaily(Mangala.VARIANT, DAY, DAY);
        assertEquals(List.of("Daily puzzle | 1 day so far | done"), plan(Mangala.VARIANT, List.of(), DAY));
        assertEquals(List.of("Daily puzzle | A new one every day"), plan(NINE, List.of(), DAY));
    }

    @Test
    void reviewedLossesChooseTheLessonAndBringTheirMistakesWhenDue() {
        Link link = Link.parse("moves=d2,a7,f4,d7");
        Mistake mistake = new Mistake(link.toString(), "b4", "g7", false, true);
        mistakes.keep(Rig.GAMES.game(link), "placing", List.of(mistake), DAY + 1);
        String lesson = "Lesson: The double threat | You lose most games while placing";
        assertEquals(List.of(lesson), plan(NINE, LESSONS, DAY).subList(1, 2));
        assertEquals(
                List.of("Try 1 mistake again | From your own games", lesson),
                plan(NINE, LESSONS, DAY + 1).subList(1, 3));
    }

    @Test
    void lossesWhileFlyingLeadToTheDefenceOfTheLastOne() {
        Rig.open(rig.storage, "opponent=easy&side=white").play.resign();
        mistakes.keep(Rig.GAMES.game(Link.parse("moves=d2")), "flying", List.of(), DAY);
        List<String> lessons = List.of("placing", "flying");
        assertEquals(
                "Lesson: Flying | You lose most games while flying",
                plan(NINE, lessons, DAY).get(1));
        today.begin(today.items(NINE, lessons, DAY).get(1), DAY);
        progress.finish(NINE, "flying");
        assertEquals("lesson", today.items(NINE, lessons, DAY).get(1).id());

        Today.Item drill = today.items(NINE, lessons, DAY + 1).get(1);
        assertEquals("view=endgames&endgame=7v3-hold", drill.address().toString());
        assertEquals(
                "Endgame: 5 to 7 against three | You lose most games while flying",
                plan(NINE, lessons, DAY + 1).get(1));
        progress.finishEndgame("id", false, DAY + 1);
        assertEquals(
                List.of(true, false),
                List.of(DAY + 1, DAY + 2).stream()
                        .map(day -> today.items(NINE, lessons, day).get(1).done())
                        .toList());
    }

    @Test
    void oneRoundOfMistakesIsEnoughForADay() {
        for (String point : List.of("a1", "d1", "g1", "b2", "d2", "f2", "c3")) {
            mistakes.postpone(new Mistake("moves=" + point, "a7", "d6", false, true), DAY);
        }
        assertEquals(
                "Try 5 mistakes again | From your own games",
                plan(NINE, LESSONS, DAY).get(1));
        Quiz quiz = new Study(rig.app, notice -> {}, () -> DAY).quiz();
        rig.app.router().go(View.PRACTICE.link(NINE));
        quiz.follow();
        quiz.reveal();
        assertEquals(
                "Try 4 mistakes again | From your own games",
                plan(NINE, LESSONS, DAY).get(1));
        for (quiz.next(); !quiz.isFinished(); quiz.next()) {
            quiz.tap(TurnText.parse("d6").to());
        }
        assertEquals(
                "Try 5 mistakes again | From your own games | done",
                plan(NINE, LESSONS, DAY).get(1));
        assertEquals(2, mistakes.round(NINE, DAY).size());
        assertEquals(
                "Try 3 mistakes again | From your own games",
                plan(NINE, LESSONS, DAY + 1).get(1));
    }

    @Test
    void withoutAReviewTheLastLossChoosesTheLesson() {
        Rig.open(rig.storage, "opponent=easy&side=white&moves=d2,a7,f4,d7,b4,g7xd2")
                .play
                .resign();
        assertEquals(
                "Lesson: A mill | It would have helped in your last lost game",
                plan(NINE, LESSONS, DAY).get(1));
    }

    @Test
    void aGameOffersOnlyWhatItHas() {
        for (Variant game : Games.all()) {
            List<Today.Item> items = today.items(game, List.of(), DAY);
            assertEquals(game.hasPuzzles() ? 1 : 0, items.size(), game.id());
            items.forEach(item -> assertEquals(game.id(), item.address().gameId()));
        }
    }
}
