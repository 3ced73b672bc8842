package muehle.engine.record;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import muehle.engine.full.Games;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.rules.InputException;
import muehle.engine.search.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariationsTest {
    private static Reading read(String text) {
        return RecordReader.read(text).get(0).read(Games.all(), null);
    }

    private static Scoresheet sheet(TurnTree tree) {
        return Scoresheet.of(tree.game(), Map.of(), tree.comments()).withLines(tree.lines());
    }

    private static String pgn(Scoresheet sheet) {
        return PgnWriter.write(sheet);
    }

    private static String turns(Scoresheet sheet) {
        return pgn(sheet).split("\n\n", -1)[1].replace('\n', ' ');
    }

    @Property(tries = 150, seed = "1")
    void anyTreeOfAnyGameReadsBackWhole(@ForAll int seed) {
        Dice dice = new Dice(seed);
        Variant variant = Games.all().get(dice.below(Games.all().size()));
        State start = RuleSet.usual(variant).start();
        TurnTree tree = new TurnTree(start.play(start.legalTurns().get(0)));
        TurnNode node = tree.end();
        for (int i = 0; i < 80; i++) {
            List<String> legal = node.game().legalTurns();
            int roll = legal.isEmpty() ? 0 : dice.below(20);
            if (roll < 3) {
                node = node.upTo(dice.below(node.game().length() + 1));
            } else if (roll == 3) {
                tree.comment(node, "çok (iyi)\n\n% d2, " + i);
                node.mark(dice.below(16));
                node.mark(dice.below(16));
            } else if (roll == 4) {
                tree.promote(node);
            } else if (roll == 5 && node.game().length() > 1) {
                tree.delete(node);
                node = node.before();
            } else {
                node = tree.add(node, legal.get(dice.below(legal.size())));
            }
        }
        Reading reading = read(pgn(sheet(tree)));
        assertEquals(null, reading.error(), pgn(sheet(tree)));
        TurnTree again = TurnTree.of(reading.sheet());
        assertEquals(List.of(), reading.notices(), pgn(sheet(tree)));
        assertEquals(tree.game().turns(), again.game().turns());
        assertEquals(tree.lines(), again.lines(), pgn(sheet(tree)));
        assertEquals(tree.size(), again.size());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1. d2 (1. d6 {a} f4 (1... b4)) d6|1. d2 (1. d6 {a} f4 (1... b4)) 1... d6 *|",
                "d2 d6 (f4 b4) (b4) f4|1. d2 d6 (1... f4 2. b4) (1... b4) 2. f4 *|",
                "1. d2 d6 (1... d6 2. f4)|1. d2 d6 (1... d6 2. f4) *|",
                "1. d2 d6 ({or} 1... f4 $1 is fine) (12 s)|1. d2 d6 {12 s} (1... f4! {or is fine}) *|12 s",
                "1. d2 d6 (1... f4 2. f4 b4) 2. b4|1. d2 d6 (1... f4 {2. f4 b4}) 2. b4 *|2. f4 b4",
                "1. d2 d6 (1... h9) 2. b4|1. d2 d6 {1... h9} 2. b4 *|1... h9",
                "1. d2 d6 (2. f4) 2. b4|1. d2 d6 {2. f4} 2. b4 *|2. f4",
                "1. d2 d6 (threatens f4) 2. b4|1. d2 d6 {threatens f4} 2. b4 *|threatens f4",
                "(1. f4) 1. d2 d6|{1. f4} 1. d2 d6 *|1. f4"
            })
    void aVariationIsARemarkFromItsFirstFaultOn(String text, String kept, String fault) {
        Reading reading = read(text);
        assertEquals(kept, turns(reading.sheet()));
        assertEquals(
                fault == null ? List.of() : List.of(new ReadNotice(ReadNotice.UNPLAYED, List.of(fault, "1"))),
                reading.notices());
    }

    @Test
    void linesArePromotedOneLevelAtATimeAndADeletedTurnGivesWayToItsAlternative() {
        TurnTree tree =
                TurnTree.of(read("1. d2 d6 (1... f4 2. b4 (2. a1 g7)) 2. g1").sheet());
        TurnNode a1 = tree.at(1).by("f4").by("a1");
        tree.promote(a1.after());
        assertEquals("1. d2 d6 (1... f4 2. a1 (2. b4) 2... g7) 2. g1 *", turns(sheet(tree)));
        tree.promote(a1);
        assertEquals("1. d2 f4 (1... d6 2. g1) 2. a1 (2. b4) 2... g7 *", turns(sheet(tree)));
        tree.delete(a1);
        assertEquals("1. d2 f4 (1... d6 2. g1) 2. b4 *", turns(sheet(tree)));
    }

    @Test
    void promotingTheMainLineDoesNotLengthenItByALineBehindItsEnd() {
        TurnTree tree = TurnTree.of(read("1. d2 d6").sheet());
        tree.add(tree.end(), "f4");
        tree.promote(tree.at(1));
        assertEquals(List.of("d2", "d6"), tree.game().turns());
    }

    @Test
    void beyondTheLimitTheGameStillOpensAndALinkIsRefused() {
        List<String> points = read("d2").sheet().game().legalTurns();
        List<String> lines = new ArrayList<>();
        for (String second : points) {
            for (String third : points) {
                for (String fourth : points) {
                    if (!second.equals(third) && !second.equals(fourth) && !third.equals(fourth)) {
                        lines.add("(" + second + " " + third + " " + fourth + ")");
                    }
                }
            }
        }
        Reading reading = read("1. d2 d6 " + String.join(" ", lines));
        assertEquals(List.of(new ReadNotice(ReadNotice.FULL, List.of("5000"))), reading.notices());
        assertEquals(TurnTree.MOST_TURNS, TurnTree.of(reading.sheet()).size());
        Scoresheet larger = reading.sheet().withLines(reading.sheet().lines() + ",.0,a1");
        assertEquals(
                "study.tooLong",
                assertThrows(InputException.class, () -> TurnTree.of(larger)).key());
    }

    @Test
    @Tag("shared")
    void theAnnotatedGameKeepsAllItsLines() throws IOException {
        Reading reading =
                read(Files.readString(Path.of(System.getProperty("muehle.shared"), "data/records/annotated.pgn")));
        assertEquals(
                List.of(new ReadNotice(ReadNotice.DOUBTFUL, List.of("f4", "4"))),
                reading.notices(),
                "White's, numbered as Black's");
        assertEquals(24 + 7, TurnTree.of(reading.sheet()).size());
        assertTrue(turns(reading.sheet()).contains("(1... c4? {second idea (with brackets)} 2. d2 b4 {x marks"));
    }

    @Property(tries = 300, seed = "2")
    void aLinkWordIsUtf8InBase64ForUrls(
            @ForAll String start, @ForAll @Chars({'a', '_', '-', '8', 'w', 'ş'}) String any) {
        String text = start + "😀";
        String word = Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(StandardCharsets.UTF_8));
        assertEquals(word, LinkWord.encode(text));
        assertEquals(text, LinkWord.decode(word));
        try {
            assertEquals(any, LinkWord.encode(LinkWord.decode(any)));
        } catch (InputException damaged) {
            assertEquals("study.damaged", damaged.key());
        }
    }
}
