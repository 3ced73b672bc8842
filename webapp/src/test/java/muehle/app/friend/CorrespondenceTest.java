package muehle.app.friend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muehle.app.App;
import muehle.app.FakeHistory;
import muehle.app.MemoryValues;
import muehle.app.Rig;
import muehle.app.board.Presenter;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.link.MoveLink;
import muehle.app.link.MoveLinkText;
import muehle.app.play.MatchSummary;
import muehle.app.settings.Setting;
import muehle.engine.full.Games;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Side;
import muehle.engine.search.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CorrespondenceTest {
    private final Device ada = new Device(1).open("opponent=friend");
    private final Device bo = new Device(2);

    /** A browser with storage of its own. */
    private static final class Device {
        final Rig rig;

        final Correspondence board;

        Device(int seed) {
            this(new Rig(new MemoryValues(), new FakeHistory(""), false, seed));
        }

        Device(Rig rig) {
            this.rig = rig;

            board = new Correspondence(rig.app);
        }

        List<FriendGame.Stage> running() {
            return rig.app.matches().running().stream()
                    .map(match -> FriendGame.of(rig.app.matches().find(match.id())))
                    .filter(Objects::nonNull)
                    .map(FriendGame::stage)
                    .sorted()
                    .toList();
        }

        Device open(String link) {
            board.open(Link.parse(link), new Json());
            rig.scheduler.advance(60_000);
            return this;
        }

        Device play(String turn) {
            board.type(turn);
            return this;
        }

        String send() {
            String link = board.link().toString();
            board.markSent();
            return link;
        }

        String turns() {
            return String.join(" ", board.current().game().turns());
        }

        String status() {
            return Rig.say(board.scene().headline()) + " | "
                    + Rig.say(board.scene().sentence());
        }
    }

    @Property(tries = 12, seed = "17")
    void aWholeGameOfAnyKindTravelsAndEndsAmongBothPlayersPastGames(@ForAll int seed) {
        Dice dice = new Dice(seed);
        Presenter kind = Rig.GAMES.all().get(dice.below(Rig.GAMES.all().size()));
        Device mover =
                new Device(1).open("opponent=friend&game=" + kind.variant().id());
        Device other = new Device(2);
        mover.board.rename("Şükriye 李 <b>&=#Öztürk");
        other.rig.app.settings().set(Setting.NAME, "𝔅".repeat(9));
        while (mover.board.current().stage() != FriendGame.Stage.OVER) {
            while (mover.board.input().isOpen()) {
                List<String> turns = mover.board.current().game().legalTurns();
                mover.play(turns.get(dice.below(turns.size())));
            }
            String link = mover.send();
            assertTrue(link.matches("friend=[A-Za-z0-9]+"), link);
            assertTrue(mover.board.current().game().length() > 100 || link.length() < 300, link);
            Device sender = mover;
            mover = other.open(link);
            other = sender;
            assertEquals(sender.turns(), mover.turns());
        }
        for (Device device : List.of(mover, other)) {
            MatchSummary past = device.rig.app.matches().finished().get(0);
            assertEquals(
                    List.of("Şükriye 李 <b>&=#", "𝔅".repeat(8)),
                    List.of(
                            past.seats().of(Side.WHITE).name(),
                            past.seats().of(Side.BLACK).name()));
            assertEquals(List.of(), device.running());
        }
    }

    @Test
    void twoThousandStoredGamesAreNeitherReadNorTouchedByAnExchangeOfTurns() {
        Device busy = new Device(3);
        MemoryValues storage = busy.rig.storage;
        for (int game = 0; game < 2000; game++) {
            busy.open("opponent=friend").play("a1").send();
        }
        Map<String, String> before = Map.copyOf(storage.values);
        List<Integer> reads = new ArrayList<>();
        for (Device device : List.of(bo, busy)) {
            device.rig.storage.reads = 0;
            Device inviter = new Device(1).open("opponent=friend");
            String answer = device.open(inviter.play("d2").send()).play("d6").send();
            device.open(inviter.open(answer).play("f4").send());
            assertEquals("d2 d6 f4", device.turns());
            reads.add(device.rig.storage.reads);
        }
        assertEquals(reads.get(0), reads.get(1));
        assertTrue(storage.values.entrySet().containsAll(before.entrySet()));
        List<MatchSummary> listed = busy.rig.app.matches().running();
        assertEquals(2001, listed.size());
        assertEquals(busy.board.current().id(), listed.get(0).id());
    }

    @Test
    void aTurnCanBeTakenBackUntilItIsSent() {
        ada.play("d2").board.undo();
        assertNull(ada.board.link());
        ada.play("d6").send();
        assertFalse(ada.board.canUndo());
        assertEquals("d6", ada.play("a1").turns());
    }

    @Test
    void theFriendSeesTheLastTurnPlayedOut() {
        bo.board.open(Link.parse(ada.play("d2").send()), new Json());
        assertEquals(0, bo.board.scene().game().length());
        bo.rig.scheduler.advance(1000);
        assertEquals(
                "Your turn | You are invited to play Black. Get three stones in a row, and you take one of your opponent’s.",
                bo.status());
    }

    @Test
    void aLinkThatWasCutOffAnywhereIsRecognised() {
        String link = ada.open(bo.open(ada.play("d2").send()).play("d6").send())
                .play("f4")
                .send();
        for (int end = "friend=".length() + 1; end < link.length(); end++) {
            String cut = link.substring(0, end);
            assertEquals(
                    "friend.cutOff",
                    assertThrows(InputException.class, () -> bo.open(cut)).key());
        }
        assertEquals("d2 d6 f4", bo.open(link + ").").turns());
    }

    @Test
    void ownOldAndRepeatedLinksAreNamedAndChangeNothing() {
        String first = ada.play("d2").send();
        assertTrue(ada.open(first).status().contains("your own link"));
        assertTrue(bo.open(first).play("d6").open(first).status().contains("opened that link before"));
        bo.open(ada.open(bo.send()).play("f4").send());
        assertTrue(bo.open(first).status().contains("older one"));
        assertEquals("d2 d6 f4", bo.turns());
    }

    @Test
    void aLinkThatWasCopiedWithoutSendingIsAnsweredAllTheSame() {
        String unsent = ada.play("d2").board.link().toString();
        assertFalse(ada.open(bo.open(unsent).play("d6").send()).board.isDisputed());
        assertEquals("d2 d6", ada.turns());
    }

    @Test
    void aLinkThatRewritesATurnIsNamedAndThePlayerChooses() {
        String first = ada.play("d2").send();
        ada.open(bo.open(first).play("d6").send());
        String second = new Device(3).open(first).play("b4").send();
        assertEquals(
                "This link differs from your game | It rewrites turn 2: you saw d6, and it has b4.",
                ada.open(second).status());
        assertFalse(ada.board.input().isOpen());
        ada.board.settle(false);
        assertEquals("d2 d6", ada.turns());
        ada.open(second).board.settle(true);
        assertEquals("d2 b4", ada.turns());
    }

    @Test
    void turnsMadeOnASecondDeviceAreAskedAbout() {
        String second = bo.open(ada.play("d2").send()).play("d6").send();
        Device phone = new Device(3).open(second);
        assertTrue(phone.status().contains("new to this browser"));
        String fourth = bo.open(phone.play("f4").send()).play("b4").send();
        assertTrue(ada.open(fourth).status().contains("another device"));
        ada.board.settle(true);
        assertEquals("d2 d6 f4 b4", ada.turns());
    }

    @Test
    void onASecondDeviceOnesOwnLinkCanBeClaimed() {
        Device phone = new Device(3).open(ada.play("d2").send());
        phone.board.claimLink();
        assertEquals(FriendGame.Stage.WAITING, phone.board.current().stage());
        assertEquals(Side.WHITE, phone.board.current().side());
    }

    @Test
    void aDrawIsOfferedAcceptedAndFollowedByOneRematchWithColoursSwapped() {
        ada.play("d2").board.draw();
        assertTrue(bo.open(ada.send()).status().contains("offers a draw"));
        bo.board.draw();
        assertEquals(
                "Draw | Both players agreed to a draw.", ada.open(bo.send()).status());

        ada.board.rematch();
        bo.board.rematch();
        bo.open(ada.send());
        assertEquals(Side.WHITE, bo.board.current().side());
        assertEquals("Your turn", ada.open(bo.play("a1").send()).status().split(" \\| ")[0]);
        assertEquals(1, ada.running().size());
    }

    @Test
    void aDrawThatWasNeverOfferedIsNotTakenSilently() {
        MoveLink letter = MoveLinkText.read(Link.parse(ada.play("d2").send()).get("friend"), Games.all());
        ada.open("friend=" + MoveLinkText.write(letter.from(Side.BLACK, letter.game(), MoveLink.Offer.ACCEPTS_DRAW)));
        assertTrue(ada.board.isDisputed());
    }

    @Test
    void aResignationCountsEvenIfItCrossesATurn() {
        bo.open(ada.play("d2").send()).play("d6").send();
        ada.board.resign();
        assertEquals("You win! | Your friend resigned.", bo.open(ada.send()).status());
    }

    @Test
    void aResignationThatItsSenderTookBackErasesNoLaterTurn() {
        ada.open(bo.open(ada.play("d2").send()).play("d6").send());
        ada.board.resign();
        String copied = ada.board.link().toString();
        ada.board.undo();
        bo.open(ada.play("f4").send());
        for (Device device : List.of(ada, bo)) {
            assertEquals("d2 d6 f4", device.open(copied).turns());
            assertFalse(device.board.current().result().isOver());
        }
    }

    @ParameterizedTest
    @CsvSource({"resigns, 1-0", "playsAndResigns, 0-1", "accepts, 0-1"})
    void endingsThatCrossGiveBothPlayersOneResult(String answer, String result) {
        ada.play("d2").board.draw();
        bo.open(ada.send());
        ada.board.resign();
        if (answer.equals("accepts")) {
            bo.board.draw();
        } else {
            (answer.equals("resigns") ? bo : bo.play("d6")).board.resign();
        }
        List<String> links = List.of(ada.send(), bo.send());
        assertTrue(ada.open(links.get(1)).status().contains("at the same time"), ada.status());
        assertTrue(bo.open(links.get(0)).status().contains("at the same time"), bo.status());
        for (Device device : List.of(ada, bo)) {
            links.forEach(device::open);
            assertEquals(
                    List.of(result),
                    device.rig.reload().app.matches().finished().stream()
                            .map(past -> past.result().text())
                            .toList());
        }
    }

    @Test
    void aDeclinedDrawIsReportedOnce() {
        ada.play("d2").board.draw();
        ada.open(bo.open(ada.send()).play("d6").send());
        assertTrue(ada.status().contains("Your friend has declined the draw."), ada.status());
        assertFalse(ada.open(bo.open(ada.play("f4").send()).play("b4").send())
                .status()
                .contains("declined"));
    }

    @Test
    void aPastedLinkIsFoundAmongOtherWordsAndADamagedOneIsRefused() {
        String link = ada.play("d2").send();
        App app = bo.rig.app;
        assertFalse(app.openMoveLink("1. d2 d6 https://example.org/#opponent=friend"));
        assertThrows(InputException.class, () -> app.openMoveLink(link.substring(0, link.length() - 1)));
        assertEquals("", app.router().address().toString());
        assertTrue(app.openMoveLink("100% your turn: https://example.org/#" + link + " (Ada)"));
        assertEquals(link, app.router().address().toString());
    }

    @Test
    void severalGamesRunBesideTheSavedOneAndSurviveAReload() {
        ada.rig.tap("a1");
        ada.play("d2").send();
        ada.open("opponent=friend&side=black&flying=off").send();
        ada.open(bo.open("opponent=friend").play("g7").send());
        Device later = new Device(ada.rig.reload());
        assertEquals("a1", later.rig.turns());
        assertEquals(
                List.of(FriendGame.Stage.YOUR_TURN, FriendGame.Stage.WAITING, FriendGame.Stage.WAITING),
                later.running());
    }
}
