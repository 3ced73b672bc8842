package muehle.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import muehle.app.Ledger.Sight;
import muehle.app.play.Match;
import muehle.app.play.Play;
import muehle.engine.game.Result;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Side;
import muehle.engine.search.Dice;

/** Plays and wanders at random, on workers and storage that misbehave, and checks the page after every action. */
final class Monkey implements Runnable {
    private final Dice dice;
    private final Hands hands;
    private final Saboteur saboteur;
    private final Buttons buttons;
    private final Wanderer wanderer;
    private final Consumer<String> reached;
    private final MemoryValues storage = new MemoryValues();

    /** What the data should hold: as the page knows it, as it was last stored, and in the exported file. */
    private Ledger ledger = Ledger.EMPTY;

    private Ledger storedLedger = ledger;
    private Ledger backupLedger = ledger;
    private String backup = "{\"version\":1}";
    private Rig rig;

    /** The match as it was last entered in the ledger, or found on arrival. */
    private Sight noted;

    /** Whether storage refuses every write of the present action. */
    private boolean full;

    /** A monkey that tells {@code reached} of everything notable that it gets to. */
    Monkey(int seed, Consumer<String> reached) {
        this.reached = reached;
        dice = new Dice(seed);
        hands = new Hands(dice);
        saboteur = new Saboteur(dice);
        buttons = new Buttons(dice);
        wanderer = new Wanderer(dice, reached);
        storage.full = () -> full;
        rig = new Rig(storage, new FakeHistory(""), false, dice.next());
        noted = Sight.of(rig.play.match());
    }

    @Override
    public void run() {
        int roll = dice.below(1000);
        full = dice.below(12) == 0;
        if (roll < 450) {
            useBoard();
        } else if (roll < 920) {
            if (saboteur.act(rig) > 0) {
                reached.accept(
                        "a turn of " + rig.play.match().seats().opponent().id());
            }
        } else if (roll < 965) {
            buttons.press(rig);
        } else {
            changePage(roll);
        }
        note();
        storedLedger = rig.app.store().isSaved()
                ? ledger
                : storedLedger.without(id -> !storage.values.containsKey("muehle.games." + id));
        wanderer.remember(rig);
        check();
        if (roll >= 920 || rig.play.match().isOver()) {
            ledger.assertRecorded(rig.app.records());
        }
    }

    private void useBoard() {
        Match match = rig.play.match();
        if (rig.play.isHeld() && dice.below(2) == 0) {
            assertTrue(match.isAssisted(), "a coached game would count as unaided");
            reached.accept("a word from the coach");
            rig.play.playOn();
        } else {
            Side mover = match.game().toMove();
            boolean late = match.clock().isOn() && match.clock().left(mover, rig.scheduler.now()) == 0;
            boolean mayPlay = !match.isOver() && !match.seats().of(mover).isComputer() && !late;
            hands.use(rig.play, () -> rig.play.match().game(), mayPlay);
        }
    }

    private void changePage(int roll) {
        if (roll == 965) {
            backup = rig.app.store().export();
            backupLedger = ledger;
        } else if (roll == 966) {
            boolean whole = dice.below(2) == 0;
            importFile(whole ? backup : backup.substring(0, dice.below(backup.length())), whole);
        } else if (roll == 967 && dice.below(3) == 0) {
            resetRecord();
        } else if (roll < 973) {
            rig = wanderer.reopen(rig);
            ledger = storedLedger;
        } else {
            wanderer.move(rig);
        }
        noted = Sight.of(rig.play.match());
        if (!rig.app.links().hidesOwnGame()) {
            Sight saved = ledger.saved().get(rig.play.match().game().variant());
            assertEquals(saved == null ? List.of() : saved, saved == null ? noted.turns() : noted, "the saved game");
        }
    }

    private void resetRecord() {
        ledger = ledger.withoutResults();
        rig.app.records().reset();
    }

    private void importFile(String text, boolean whole) {
        try {
            rig.app.importData(rig.app.store().checkImport(text));
            assertTrue(whole, "a truncated file was imported");
            ledger = backupLedger;
            storedLedger = backupLedger;
            wanderer.forgetMatches();
        } catch (InputException refused) {
            assertEquals(whole ? "data.cannotSave" : "data.notJson", refused.key());
        }
    }

    /** Enters a change of the match in the ledger. */
    private void note() {
        Match match = rig.play.match();
        Sight now = Sight.of(match);
        if (now.equals(noted)) {
            return;
        }
        if (match.isOver() && !noted.result().isOver() && now.id().equals(noted.id())) {
            ledger = ledger.ending(match);
            reached.accept("an end of " + match.game().variant().id());
            if (match.result().reason().equals(Result.TIME) && match.seats().hasComputer()) {
                assertEquals(match.seats().side().opponent(), match.result().winner(), "the computer lost on time");
                reached.accept("a loss on time");
            }
        }
        ledger = rig.app.links().hidesOwnGame() ? ledger : ledger.saving(match);
        noted = now;
    }

    private void check() {
        Play play = rig.play;
        Hands.assertShows(play.match().game(), play);
        List<Boolean> states = List.of(
                play.match().isOver(), play.input().isOpen(), play.scene().thinking(), play.isStalled(), play.isHeld());
        assertEquals(1, Collections.frequency(states, true), () -> "over, open, thinking, stalled, held: " + states);
        assertEquals(
                rig.engines.running.size(),
                rig.engines.running.stream()
                        .map(worker -> List.of(worker.kind.bundle(), worker.kind.data()))
                        .distinct()
                        .count(),
                "a worker was left running beside its successor");
        Side running = play.match().clock().running();
        assertTrue(
                running == null
                        || (running == play.match().game().toMove()
                                && !play.isHeld()
                                && !play.match().isOver()),
                "the wrong clock runs");
        assertNull(storage.values.get("muehle.damaged.1"), "the page could not read what it wrote");
    }
}
