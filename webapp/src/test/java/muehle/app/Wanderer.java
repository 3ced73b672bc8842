package muehle.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muehle.app.Ledger.Sight;
import muehle.app.link.Link;
import muehle.app.play.Seat;
import muehle.app.play.Seats;
import muehle.app.route.Router;
import muehle.app.route.View;
import muehle.app.settings.Setting;
import muehle.engine.full.Games;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.rules.Side;
import muehle.engine.search.Dice;
import muehle.engine.search.Level;

/** Moves a tab through links, screens, dialogs and its history, and knows which link's match belongs where. */
final class Wanderer {
    private static final List<String> LINKS = List.of(
            "opponent=medium&side=black",
            "opponent=human&flying=off",
            "opponent=hard&moves=d2,d6,f4",
            "opponent=adaptive&strength=3",
            "opponent=unbeatable&side=black",
            "opponent=unbeatable&flying=off",
            "opponent=easy&position=WW.......W....WBB....B.._w_0_0_44",
            "game=mangala&opponent=adaptive",
            "game=toguz-korgool&opponent=easy&moves=7,5");
    private static final List<String> WRONG_LINKS =
            List.of("moves=d2,d2", "game=chess", "game=mangala&moves=9", "view=x");

    private static final List<View> SCREENS =
            List.of(View.HELP, View.ANALYSIS, View.LESSONS, View.FRIENDS, View.BY_LINK);

    private final Dice dice;
    private final Hands hands;
    private final Consumer<String> reached;

    /** The id of the match that each entry of the history had when it was left. */
    private final Map<Integer, String> entries = new HashMap<>();

    /** Each match as it was last seen, on whichever entry. */
    private final Map<String, Sight> latest = new HashMap<>();

    private boolean dialog;

    Wanderer(Dice dice, Consumer<String> reached) {
        this.dice = dice;
        this.reached = reached;
        hands = new Hands(dice);
    }

    void remember(Rig rig) {
        entries.put(rig.history.index, rig.play.match().id());
        latest.put(rig.play.match().id(), Sight.of(rig.play.match()));
    }

    /** An import, or a reload while storage is full, may have taken any match back to an earlier state. */
    void forgetMatches() {
        latest.clear();
    }

    /** Reloads, or opens a new tab in place of this one. */
    Rig reopen(Rig rig) {
        dialog = false;
        if (!rig.app.store().isSaved()) {
            forgetMatches();
        }
        if (dice.below(4) == 0) {
            return new Rig(
                    rig.storage, new FakeHistory(hands.pick(List.of("", "lang=tr&embed=1"))), false, dice.next());
        }
        Rig next = new Rig(rig.storage, rig.settle().history, false, dice.next()).settle();
        assertEquals(address(rig), address(next));
        assertEquals(rig.app.links().hidesOwnGame(), next.app.links().hidesOwnGame());
        if (next.app.links().hidesOwnGame()) {
            assertEquals(Sight.of(rig.play.match()), Sight.of(next.play.match()), "a link's match after a reload");
        }
        return next;
    }

    void move(Rig rig) {
        Router router = rig.settle().app.router();
        String played = rig.app.links().playAddress().toString();
        Sight before = Sight.of(rig.play.match());
        int roll = dice.below(12);
        switch (roll) {
            case 0, 1 -> choose(rig, hands.pick(Games.all()));
            case 2 -> router.go(hands.pick(SCREENS).link(rig.play.match().game().variant()));
            case 3 -> router.go(rig.app.links().playAddress());
            case 4 -> follow(rig, hands.pick(LINKS), played);
            case 5 -> followWrongLink(rig);
            case 6 -> toggleDialog(router);
            case 7 -> playFrom(rig, rig.play.match().game().upTo(1 + dice.below(40)));
            default -> step(rig, roll < 11 ? -1 : 1, played);
        }
        rig.settle();
        assertEquals(address(rig), rig.history.address());
        assertEquals(
                rig.app.links().playAddress().gameId(),
                rig.play.match().game().variant().id());
        boolean stays = roll == 2 || roll == 3 || roll == 5 || roll == 6;
        if (stays || (roll != 7 && played.equals(rig.app.links().playAddress().toString()))) {
            assertEquals(before, Sight.of(rig.play.match()), "the match of " + played + " behind " + address(rig));
        }
    }

    private void choose(Rig rig, Variant game) {
        rig.app.settings().set(Setting.GAME, game.id());
        rig.app.router().go(Link.of(game));
        assertEquals(game, rig.play.match().game().variant());
        assertFalse(dialog || rig.app.links().hidesOwnGame());
    }

    private static void follow(Rig rig, String text, String played) {
        Link link = Link.parse(text);
        rig.history.visit(text);
        assertEquals(text, address(rig));
        assertTrue(rig.app.links().hidesOwnGame());
        if (!played.equals(rig.app.links().playAddress().toString())) {
            assertEquals(link.get("moves"), rig.turns().replace(' ', ','));
            assertEquals(
                    link.get("opponent"),
                    rig.play.match().chosenSeats().opponent().id());
        }
    }

    private void followWrongLink(Rig rig) {
        String before = address(rig);
        int notices = rig.notices.size();
        rig.history.visit(hands.pick(WRONG_LINKS));
        assertEquals(notices + 1, rig.notices.size());
        assertEquals(before, address(rig));
    }

    private void toggleDialog(Router router) {
        if (dialog) {
            dialog = false;
            router.dialogClosed();
        } else {
            router.dialogOpened(() -> dialog = false);
            dialog = true;
        }
    }

    private static void playFrom(Rig rig, State game) {
        rig.app.links().playFrom(game, new Seats(Side.BLACK, new Seat(Level.EASY)));
        assertEquals(game.turns(), rig.play.match().game().turns());
    }

    private void step(Rig rig, int steps, String played) {
        String before = address(rig);
        boolean closes = dialog && steps < 0;
        // New game discards a match. Its link then begins anew, or from a copy made while storage was full.
        List<String> kept =
                latest.keySet().stream().filter(rig.app.matches()::has).toList();
        rig.history.move(steps);
        if (closes) {
            assertFalse(dialog, "Back closes a dialog");
            assertEquals(before, address(rig));
            reached.accept("Back in a dialog");
        } else if (rig.app.links().hidesOwnGame()
                && !played.equals(rig.app.links().playAddress().toString())) {
            String id = entries.get(rig.history.index);
            if (id != null && kept.contains(id)) {
                assertEquals(latest.get(id), Sight.of(rig.play.match()), "the match of an entry");
                reached.accept(steps < 0 ? "Back to a link's match" : "Forward to a link's match");
            }
        }
    }

    private static String address(Rig rig) {
        return rig.app.router().address().toString();
    }
}
