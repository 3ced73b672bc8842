package muehle.app.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muehle.app.Hands;
import muehle.app.Rig;
import muehle.engine.full.Games;
import muehle.engine.game.Result;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.rules.Side;
import muehle.engine.search.Dice;

/** Plays at the tables of all games at random, and keeps the time and the score beside them. */
public final class TableMonkey implements Runnable {
    private static final int INCREMENT_SECONDS = 2;

    private final Dice dice;
    private final Hands hands;
    private final Consumer<String> reached;
    private final Map<Side, Integer> seconds = new HashMap<>();
    private Rig rig = Rig.open("opponent=human");
    private Variant game = NineMensMorris.VARIANT;

    /** Ada's results at this table. */
    private String results = "";

    /** The highest turn number that has earned its increment. */
    private int credited;

    public TableMonkey(int seed, Consumer<String> reached) {
        this.reached = reached;
        dice = new Dice(seed);
        hands = new Hands(dice);
        lay();
    }

    @Override
    public void run() {
        Match match = rig.play.match();
        int roll = dice.below(match.isOver() ? 8 : 200);
        if (roll == 0) {
            lay();
        } else if (match.isOver() && roll < 4) {
            rematch(match);
        } else if (roll == 4) {
            reload();
        } else if (roll == 5) {
            rig.play.undo();
        } else if (roll == 6) {
            rig.play.resign();
            followEarlierMatch(match);
        } else if (roll < 12) {
            rig.play.timekeeper().pause(roll < 9);
        } else if (roll < 50) {
            think(roll < 14 ? 150 : 1 + dice.below(4));
        } else {
            play(match);
        }
        Hands.assertShows(rig.play.match().game(), rig.play);
        for (Side side : Side.values()) {
            assertEquals(
                    1000.0 * seconds.get(side),
                    rig.play.match().clock().left(side, rig.scheduler.now()),
                    side + "'s time");
        }
    }

    private void lay() {
        game = hands.pick(Games.all());
        rig.app.startTable(game, new TableTerms("Ada", "Bo", TimeControl.parse("3+2"), dice.below(2) == 0, false));
        results = "";
        windUp();
    }

    private void windUp() {
        credited = 0;
        seconds.putAll(Map.of(Side.WHITE, 180, Side.BLACK, 180));
    }

    private void play(Match match) {
        State before = match.game();
        hands.use(rig.play, match::game, !match.isOver());
        // The first turn is free, and an extra turn earns nothing.
        if (before.length() > 0
                && match.game().length() > credited
                && match.game().toMove() != before.toMove()) {
            seconds.merge(before.toMove(), INCREMENT_SECONDS, Integer::sum);
            credited = match.game().length();
        }
        followEarlierMatch(match);
    }

    /** A copy that ends as before gives way to the earlier match, which has its own clock. */
    private void followEarlierMatch(Match match) {
        Match shown = rig.play.match();
        if (!shown.id().equals(match.id())) {
            assertEquals(match.link().toString(), shown.link().toString());
            credited = shown.toJson().object("clock").count("credited");
            seconds.replaceAll((side, time) -> (int) shown.clock().left(side, rig.scheduler.now()) / 1000);
        }
    }

    private void think(int time) {
        Match match = rig.play.match();
        Side mover = match.game().toMove();
        boolean runs = !rig.play.timekeeper().isPaused()
                && !match.isOver()
                && match.game().length() > 0;
        rig.scheduler.advance(1000 * time);
        if (runs) {
            seconds.put(mover, Math.max(0, seconds.get(mover) - time));
            boolean up = seconds.get(mover) == 0;
            assertEquals(up ? new Result(mover.opponent(), Result.TIME) : Result.ONGOING, match.result());
            reached.accept(up ? "a loss on time" : "a running clock");
        }
    }

    private void rematch(Match match) {
        assertTrue(
                rig.app.matches().finished().stream().anyMatch(past -> past.id().equals(match.id())));
        Side ada = results.length() % 2 == 0 ? Side.WHITE : Side.BLACK;
        results += match.result().isDraw() ? "d" : match.result().winner() == ada ? "w" : "l";
        rig.play.rematch();
        windUp();
        assertEquals(results, rig.play.match().series().results());
        assertEquals("Bo", rig.play.match().seats().of(ada).name());
        reached.accept("a rematch at the table");
    }

    private void reload() {
        rig.play.timekeeper().pause(true);
        Match before = rig.play.match();
        rig = rig.reload();

        Match after = rig.play.match();
        assertEquals(before.game().turns(), after.game().turns());
        assertEquals(
                List.of(before.result(), before.seats(), before.series()),
                List.of(after.result(), after.seats(), after.series()));
        assertEquals(List.of(), rig.notices);
    }
}
