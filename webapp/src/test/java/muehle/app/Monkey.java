package muehle.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muehle.app.link.GameId;
import muehle.app.morris.MorrisScene;
import muehle.app.morris.Stones;
import muehle.app.play.Match;
import muehle.app.play.Seat;
import muehle.app.play.Seats;
import muehle.app.play.Standing;
import muehle.app.port.Engines;
import muehle.app.store.Setting;
import muehle.app.text.Phrase;
import muehle.engine.game.Option;
import muehle.engine.game.State;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.protocol.GameText;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;

/** Uses the application at random, on workers and storage that misbehave, and checks it after every action. */
final class Monkey {
    private static final List<String> LINKS = List.of(
            "",
            "",
            "",
            "opponent=medium&side=black",
            "opponent=human&flying=off",
            "opponent=hard&moves=d2,d6,f4",
            "opponent=easy&position=WW.......W....WBB....B.._w_0_0_44",
            "moves=d2,d2",
            "lang=tr&embed=1");

    /** Longer than the engine client waits for all its attempts together. */
    private static final int ETERNITY_MILLIS = 200_000;

    private final Dice dice;
    private final MemoryValues storage = new MemoryValues();

    /** What the record should hold: as the page knows it, as it was last stored, and in the exported file. */
    private Ledger ledger = new Ledger(Set.of(), 0);

    private Ledger storedLedger = ledger;
    private Ledger backupLedger = ledger;

    /** A link's game lives in the tab, so it remembers its end even where the record has lost it. */
    private final Set<String> endedInTab = new HashSet<>();

    private String backup = "{\"version\":1}";

    private Rig rig;
    private int finished;
    private int computersTurns;

    Monkey(int seed) {
        dice = new Dice(seed);
        storage.full = () -> {
            boolean fails = dice.below(12) == 0;
            if (!fails) {
                noteEnding();
                storedLedger = ledger;
            }
            return fails;
        };
        rig = new Rig(storage, new FakeHistory(""), false, dice.next());
    }

    int finishedGames() {
        return finished;
    }

    int computersTurns() {
        return computersTurns;
    }

    void act() {
        int roll = dice.below(1000);
        if (roll < 500) {
            useBoard();
        } else if (roll < 940) {
            disturbEngine();
        } else if (roll < 990) {
            pressButton();
        } else {
            changePage();
        }
        check();
    }

    private void useBoard() {
        List<Turn> legal = NineMensMorris.game(rig.play.match().game()).legalTurns();
        Turn turn = legal.isEmpty() ? new Turn(Turn.NONE, 0, Turn.NONE) : pick(legal);
        switch (dice.below(12)) {
            case 0, 1 -> rig.play.tap(dice.below(Board.POINTS));
            case 2 -> rig.play.cancel();
            case 3 ->
                rig.play.type(
                        turn.toString().substring(dice.below(turn.toString().length())));
            case 4 -> rig.play.type(new Turn(dice.below(25) - 1, dice.below(24), dice.below(25) - 1).toString());
            case 5, 6 -> rig.tap(turn.toString().replaceAll("[-x]", " "));
            default -> rig.play.type(turn.toString());
        }
    }

    private void disturbEngine() {
        Match match = rig.play.match();
        State before = match.game();
        int roll = dice.below(100);
        if (roll < 40 || rig.engines.running.isEmpty()) {
            rig.scheduler.advance(roll == 0 ? 7000 : dice.below(2 * Rig.PAUSE_MILLIS));
        } else {
            disturb(pick(rig.engines.running), roll);
        }
        if (!match.game().equals(before)) {
            computersTurns++;
            String answer =
                    GameText.lines(before).get(3) + " bestmove " + match.game().lastTurn();
            assertTrue(rig.engines.answers.contains(answer), "a reply to another position was played");
        }
    }

    private void disturb(FakeEngines.Worker worker, int roll) {
        switch (roll) {
            case 40 -> worker.fail(pick(List.of(Engines.Failure.values())));
            case 41 -> worker.outbox.clear();
            case 42 -> worker.outbox.poll();
            case 43, 44 -> worker.outbox.addAll(List.copyOf(worker.outbox));
            case 45, 46 -> {
                // An earlier answer comes again, whole, ahead of what is waiting.
                if (worker.outbox.isEmpty() || worker.outbox.element().startsWith("readyok")) {
                    worker.outbox.addFirst("bestmove " + Board.name(dice.below(Board.POINTS)));
                    worker.outbox.addFirst("readyok 0");
                }
            }
            case 47, 48, 49 -> worker.deliver();
            default -> rig.engines.deliverAll();
        }
    }

    private void pressButton() {
        Match match = rig.play.match();
        if (rig.play.isStalled()) {
            rig.play.retryWith(dice.below(2) == 0 ? match.seats().opponent() : new Seat(Level.HARD));
            return;
        }
        int roll = dice.below(match.isOver() ? 6 : 40);
        if (roll == 0) {
            rig.play.newGame();
        } else if (roll < 3 && (match.isOver() || dice.below(3) == 0)) {
            rig.play.newGame(new Seats(pick(List.of(Side.values())), Seat.named(pick(Setting.OPPONENT.choices()))));
        } else if (roll == 3) {
            rig.play.resign();
        } else if (roll == 6) {
            rig.app
                    .links()
                    .playFrom(match.game().upTo(1 + dice.below(40)), new Seats(Side.BLACK, new Seat(Level.EASY)));
        } else if (roll == 7) {
            rig.play.showHint(match.game(), pick(match.game().legalTurns()), Phrase.plain("Here."));
        } else if (roll < 4 || roll > 32) {
            Setting setting = pick(List.of(Setting.values()));
            Option rule = pick(match.game().variant().options());
            if (dice.below(3) == 0) {
                rig.play.setRule(rule, pick(rule.choices()));
            } else {
                rig.app.settings().set(setting, pick(setting.choices()));
            }
        } else if (roll % 2 == 0) {
            rig.play.undo();
        } else {
            rig.play.redo();
        }
    }

    private void changePage() {
        switch (dice.below(12)) {
            case 0 -> {
                String link = pick(LINKS);

                reopen(new Rig(storage, new FakeHistory(link), false, dice.next()));
            }
            case 1 -> {
                backup = rig.app.store().export();
                backupLedger = ledger;
            }
            case 2 -> importFile(backup, true);
            case 3 -> importFile(backup.substring(0, dice.below(backup.length())), false);
            case 4 -> {
                ledger = new Ledger(ledger.ended(), 0);
                rig.app.records().reset();
            }
            case 5 -> requireProgress();
            default -> reopen(rig.reload());
        }
    }

    private void importFile(String text, boolean whole) {
        try {
            rig.app.importData(rig.app.store().checkImport(text));
            assertTrue(whole, "a truncated file was imported");
            ledger = backupLedger;
            storedLedger = backupLedger;
        } catch (InputException refused) {
            assertEquals(whole ? "data.cannotSave" : "data.foreign", refused.key());
        }
    }

    private void reopen(Rig next) {
        rig = next;
        ledger = storedLedger;
    }

    /** However the workers behaved, a thinking computer moves or gives up once they behave again. */
    private void requireProgress() {
        for (int waited = 0; rig.play.scene().thinking(); waited += 1000) {
            assertTrue(waited < ETERNITY_MILLIS, "the computer thinks for ever");
            rig.engines.deliverAll();
            rig.scheduler.advance(1000);
        }
    }

    /** Enters the game on the board in the ledger when it is first seen to be over. */
    private void noteEnding() {
        Match match = rig.play.match();
        if (!match.isOver()
                || ledger.ended().contains(match.id())
                || (rig.app.links().hidesOwnGame() && !endedInTab.add(match.id()))) {
            return;
        }
        finished++;
        Set<String> ended = new HashSet<>(ledger.ended());
        ended.add(match.id());
        ledger = new Ledger(ended, ledger.games() + (match.seats().hasComputer() && !match.isSetUp() ? 1 : 0));
    }

    private void check() {
        Match match = rig.play.match();
        Game replayed = NineMensMorris.game(Rig.GAMES.game(match.link()));
        assertEquals(replayed.position(), NineMensMorris.game(match.game()).position());

        MorrisScene scene = rig.morris();
        if (rig.play.input().completions().isEmpty()) {
            assertEquals(Stones.of(replayed.position()), scene.stones());
        }
        List<Boolean> states =
                List.of(match.isOver(), rig.play.input().isOpen(), scene.thinking(), rig.play.isStalled());
        assertEquals(1, Collections.frequency(states, true), "over, open, thinking, stalled: " + states);
        assertFalse(Rig.say(scene.sentence()).isEmpty());
        assertTrue(rig.engines.running.size() <= 2);
        assertNull(storage.values.get("muehle.damaged.1"), "the page could not read what it wrote");

        noteEnding();
        int recorded = 0;
        for (String level : Setting.OPPONENT.choices()) {
            Standing standing = rig.app.records().against(GameId.NINE_MENS_MORRIS, level);
            recorded += standing.unaided().games() + standing.assisted().games();
        }
        assertEquals(ledger.games(), recorded, "games in the record");
    }

    private <T> T pick(List<T> choices) {
        return choices.get(dice.below(choices.size()));
    }

    /** The ids of the games that have ended, and how many of them belong in the record. */
    private record Ledger(Set<String> ended, int games) {}
}
