package muehle.app.migration;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muehle.app.MemoryValues;
import muehle.app.Rig;
import muehle.app.analysis.Study;
import muehle.app.board.Narrator;
import muehle.app.friend.FriendGame;
import muehle.app.history.Mistake;
import muehle.app.json.Json;
import muehle.app.link.MoveLink;
import muehle.app.link.MoveLinkText;
import muehle.app.play.Match;
import muehle.app.play.MatchSummary;
import muehle.app.play.Seats;
import muehle.app.play.Series;
import muehle.app.play.TableTerms;
import muehle.app.play.TimeControl;
import muehle.app.settings.Setting;
import muehle.app.train.Progress;
import muehle.engine.full.Games;
import muehle.engine.game.Variant;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.record.PgnWriter;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Side;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fixtures were written by the released pages, and must never change. */
class Version1Test {
    private static final Variant MORRIS = NineMensMorris.VARIANT;

    private final MemoryValues storage = new MemoryValues();

    @ParameterizedTest
    @ValueSource(strings = {"storage-f1edf98.json", "export-f1edf98.json"})
    void everyGameOfTheSecondReleaseOpens(String name) throws IOException {
        Rig rig = name.startsWith("export") ? imported(name) : stored(name);

        assertEquals("d6 d2 f4 b4 g7 g4", rig.turns());
        assertTrue(rig.play.canRedo() && rig.play.match().isAssisted());
        assertEquals(
                "f2 f6 b6 b2 e5 a1", rig.otherTab("game=twelve-mens-morris").turns());
        Rig mangala = rig.otherTab("game=mangala");
        assertEquals("4 5 4 2 4", mangala.turns());
        assertEquals(new Series(5, "l"), mangala.play.match().series());

        Match table = rig.otherTab("view=table").play.match();
        assertEquals(List.of("a7", "d6", "d7", "b4", "g7xd6"), table.game().turns());
        assertEquals(new TableTerms("Jürgen", "Bo", TimeControl.parse("5+3"), true, false), TableTerms.of(table));
        assertEquals(302_864, table.clock().left(Side.BLACK, 0));
        assertEquals(
                "Zoë – Emanuel",
                Rig.say(rig.otherTab("view=table&game=lasker-morris")
                        .play
                        .match()
                        .seats()
                        .title()));

        Map<String, String> byLink = Map.of(
                "1443452885", "YOUR_TURN [d2, d6] *",
                "524851803", "YOUR_TURN [3, 1] *",
                "1175143471", "WAITING [] *",
                "1901588974", "TO_SEND [7, 9, 2] *",
                "2075344340", "OVER [a7, b6, d7, d6, g7xb6] 1-0",
                "746789766", "OVER [a1, g7, b2] 1/2-1/2",
                "1928503690", "OVER [a3, a2, b3, b2, c3] 1-0");
        byLink.forEach((id, expected) -> {
            FriendGame game = FriendGame.of(rig.app.matches().find(id));
            assertEquals(
                    expected,
                    game.stage() + " " + game.game().turns() + " "
                            + game.result().text());
            assertEquals("Ömer Ş", game.draft().name(game.side().opponent()));
        });
        assertEquals(9, rig.app.matches().running().size());
        assertEquals(List.of(), rig.notices);
    }

    @ParameterizedTest
    @ValueSource(strings = {"storage.json", "storage-f1edf98.json", "export-f1edf98.json"})
    void pastGamesKeepTheirTimePlayersResultAndLength(String name) throws IOException {
        Json old = Json.parse(fixture(name));
        List<String> expected = new ArrayList<>();
        for (String section : List.of("games", "archive")) {
            for (Json game : old.object(section).objects("list")) {
                expected.add(List.of(
                                (long) game.number("time") / 1000,
                                game.text("opponent"),
                                game.count("strength"),
                                game.text("side"),
                                game.texts("names"),
                                game.text("result"),
                                game.count("length"))
                        .toString());
            }
        }
        Collections.sort(expected, Collections.reverseOrder());
        for (Rig rig : List.of(stored(name), imported(name))) {
            List<String> found = new ArrayList<>();
            for (MatchSummary summary : rig.app.matches().finished()) {
                Match match = rig.app.matches().find(summary.id());
                Seats seats = match.seats();
                found.add(List.of(
                                (long) match.time() / 1000,
                                seats.opponent().id(),
                                seats.opponent().strength(),
                                Narrator.key(seats.side()),
                                seats.names(),
                                match.result().text(),
                                match.game().length())
                        .toString());
            }
            assertEquals(expected, found);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"storage-f1edf98.json", "export-f1edf98.json"})
    void everythingElseOfTheSecondReleaseOpens(String name) throws IOException {
        Rig rig = name.startsWith("export") ? imported(name) : stored(name);
        Json old = Json.parse(fixture(name));
        Json now = Json.parse(rig.app.store().export());
        for (String section : List.of("records", "finished")) {
            assertEquals(old.object(section).toString(), now.object(section).toString());
        }
        assertEquals(
                old.object("settings").put("name", "Ada").toString(),
                now.object("settings").toString());
        assertEquals(List.of(803, 524, 354), rig.app.records().ratings().history(MORRIS));

        Progress progress = new Progress(rig.app.store());
        assertTrue(progress.hasFinished(MORRIS, "mill") && progress.hasFinished(Mangala.VARIANT, "sowing"));
        assertEquals(2, progress.streak(MORRIS, 20_818));
        assertEquals(0, progress.streak(Mangala.VARIANT, 20_818));
        assertEquals(
                31, now.object("learn").object("puzzles").object(MORRIS.id()).count("skill"));
        assertEquals(
                old.object("learn").object("puzzles").toString(),
                now.object("learn")
                        .object("puzzles")
                        .object(MORRIS.id())
                        .object("results")
                        .toString());

        Study study = new Study(rig.app, notice -> fail(notice.toString()), () -> 20_819);
        assertEquals(List.of(), study.mistakes().due(MORRIS, 20_818));
        assertEquals(
                List.of(new Mistake("flying=on&draw=50&moves=a1,b4,g7,d1", "c3", "d6", false, true)),
                study.mistakes().due(MORRIS, 20_819));
        assertEquals(1, study.mistakes().lostIn(MORRIS, "placing"));
        rig.screens = view -> study.address().follow();
        study.open(study.studies().all().get(0));
        assertEquals("Kreuz über Eck", study.analysis().studied().name());
        String pgn = PgnWriter.write(study.analysis().studied().export());
        assertTrue(pgn.contains("1. d2 d6 {<b>Şöyle</b> & so} (1... f4 2. b4)"), pgn);
        assertEquals(List.of(), rig.notices);
    }

    @Test
    void moveLinksOfTheReleaseStillRead() throws IOException {
        List<String> rows = fixture("move-links-f1edf98.txt")
                .lines()
                .filter(line -> line.contains("friend="))
                .toList();
        assertEquals(27, rows.size());
        for (String row : rows) {
            String[] cells = row.split("\\|", -1);
            String text = cells[0].substring(cells[0].indexOf("friend=") + "friend=".length())
                    .strip();
            MoveLink link = MoveLinkText.read(text, Games.all());
            assertEquals(
                    Stream.of(2, 3, 4, 6, 7, 8)
                            .map(column -> cells[column].strip())
                            .toList(),
                    List.of(
                            Narrator.key(link.sender()),
                            link.white(),
                            link.black(),
                            String.join(" ", link.game().turns()),
                            link.game().position(),
                            link.result().text()));
            assertEquals(text, MoveLinkText.write(link));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 12, 24})
    void aMigrationThatDoesNotFitLeavesTheOldDataAndIsCompletedLater(int writesThatFit) throws IOException {
        String old = fixture("storage-f1edf98.json");
        storage.values.put("muehle", old);
        storage.full = () -> storage.values.size() > writesThatFit;
        Rig rig = Rig.open(storage, "");
        rig.app.settings().set(Setting.THEME, "light");
        assertEquals(old, storage.values.get("muehle"));
        assertEquals(14, rig.app.matches().finished().size());
        assertTrue(rig.warning().startsWith("Not saved"));

        storage.full = () -> false;
        Rig later = rig.reload();
        assertEquals(2, Json.parse(storage.values.get("muehle")).count("version"));
        assertEquals(14, later.app.matches().finished().size());
        assertEquals("d6 d2 f4 b4 g7 g4", later.turns());
    }

    @Test
    void aFinishedGameThatIsStillOnTheBoardIsListedOnceAndOneThatWentOnIsKeptBesideIt() {
        String data = """
                {"version":1,"game":{"id":"a","link":"flying=on&draw=50&moves=d2&opponent=easy&side=white",
                 "resigned":"%s","counted":true},"games":{"list":[{"id":"a","time":5,"opponent":"easy","side":"white",
                 "result":"0-1","start":"flying=on&draw=50","turns":"m","length":1}]}}""";
        for (String resigned : List.of("white", "")) {
            storage.values.clear();
            storage.values.put("muehle", data.formatted(resigned));
            Rig rig = Rig.open(storage, "");
            assertEquals(
                    List.of(5.0),
                    rig.app.matches().finished().stream()
                            .map(MatchSummary::time)
                            .toList());
            assertEquals(resigned.isEmpty() ? 1 : 0, rig.app.matches().running().size());
            assertEquals(!resigned.isEmpty(), rig.play.match().isOver());
        }
    }

    @ParameterizedTest
    @CsvSource({"'a7,d6,d7', 'a7,a7,d7'", "'\"firm\":\"1', '\"firm\":\"2'", "'\"turns\":\"mi', '\"turns\":\"mm'"})
    void aDamagedGameIsSetAsideInStorageAndRefusedInAFile(String sound, String damaged) throws IOException {
        String text = fixture("storage-f1edf98.json").replace(sound, damaged);
        storage.values.put("muehle", text);
        Rig rig = Rig.open(storage, "");
        assertEquals(text, storage.values.get("muehle.damaged.1"));
        assertEquals("d6 d2 f4 b4 g7 g4", rig.turns());
        assertThrows(InputException.class, () -> rig.app.store().checkImport(text));
    }

    @Test
    void aMangalaGameThatMasterBeganForUnbeatableStaysWithMaster() throws IOException {
        String link = "game=mangala&moves=4,5,4,2,4&opponent=";
        storage.values.put("muehle", fixture("storage-f1edf98.json").replace(link + "medium", link + "unbeatable"));
        Match match = Rig.open(storage, "").otherTab("game=mangala").play.match();
        assertEquals("master", match.seats().opponent().id());
        assertEquals("unbeatable", match.chosenSeats().opponent().id());
    }

    /** The second visit, which finds what the migration wrote. */
    private Rig stored(String name) throws IOException {
        storage.values.put("muehle", fixture(name));
        Rig first = Rig.open(storage, "");
        assertEquals(List.of(), first.notices);
        return first.reload();
    }

    private static Rig imported(String name) throws IOException {
        Rig rig = Rig.open("");
        rig.app.importData(rig.app.store().checkImport(fixture(name)));
        return rig.reload();
    }

    private static String fixture(String name) throws IOException {
        return Files.readString(Project.ROOT.resolve("webapp/src/test/resources/muehle/release/" + name));
    }
}
