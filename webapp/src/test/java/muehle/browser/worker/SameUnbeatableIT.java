package muehle.browser.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import muehle.engine.classic.ClassicLevels;
import muehle.engine.full.FullEngine;
import muehle.engine.games.nine.master.Knowledge;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.games.nine.proof.Policy;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.games.nine.proof.Repertoire;
import muehle.engine.notation.TurnText;
import muehle.engine.protocol.Protocol;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Symmetry;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.engine.search.Player;
import muehle.harness.NodeEngine;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;

/** A seeded sample of what the proof covers, played with the shipped files on the JVM and in JavaScript. */
class SameUnbeatableIT {
    private static final int FEWEST_GAMES = 24;
    private static final int MOST_GAMES = 200;
    private static final int CORRECTIONS = 10;
    private static final int TURNS_PER_SLIP = 12;

    private final ProofData data = ProofData.read(
            Project.data(FullEngine.PROOF_FILE),
            Knowledge.read(Project.data(FullEngine.MASTER_FILE)).weights());
    private final Repertoire repertoire = new Repertoire(data);
    private final List<String> lines = new ArrayList<>();
    private final List<String> answers = new ArrayList<>();
    private final Protocol jvm = FullEngine.lineup(() -> 0, Project::data).protocol(0, answers::add);
    private int corrected;

    @Test
    void keepsToTheProofAndAnswersAlikeInJavaScript() throws IOException, InterruptedException {
        send("setoption name Level value unbeatable");
        for (int seed = 0; seed < FEWEST_GAMES || (corrected < CORRECTIONS && seed < MOST_GAMES); seed++) {
            play(seed, seed % 2 == 0 ? Side.WHITE : Side.BLACK, seed % 4 < 2 ? 50 : 100);
        }

        assertTrue(corrected >= CORRECTIONS, "the sample meets only " + corrected + " corrections");
        assertEquals(answers, NodeEngine.timelessAnswers(lines));
    }

    private void play(int seed, Side side, int drawAfter) {
        Dice dice = new Dice(seed);
        Player opponent = ClassicLevels.hard(() -> 0, dice);
        send("setoption name Seed value " + seed);
        send("position startpos");
        send("setoption name DrawAfter value " + drawAfter);
        Game game = Game.start(new Rules(true, drawAfter));
        while (!game.outcome().isOver()) {
            List<Turn> legal = game.legalTurns();
            if (game.position().side() == side) {
                game = game.play(ask(game));
            } else if (dice.below(TURNS_PER_SLIP) == 0) {
                game = game.play(legal.get(dice.below(legal.size())));
            } else {
                game = game.play(opponent.choose(game, Limits.ofNodes(5000), report -> {}));
            }
        }
        assertNotEquals(side == Side.WHITE ? "0-1" : "1-0", game.outcome().result());
    }

    private Turn ask(Game game) {
        send("position startpos moves "
                + String.join(" ", game.turns().stream().map(Turn::toString).toList()));
        send("go nodes 500");
        Turn turn = TurnText.parse(answers.get(answers.size() - 1).substring("bestmove ".length()));
        assertTrue(repertoire.allows(game.position(), turn), () -> turn + " after " + game.turns());
        corrected += isCorrected(game.position()) ? 1 : 0;
        return turn;
    }

    private boolean isCorrected(Position position) {
        Policy unchecked = new Policy(data.network(), data.book(), (own, other, unplaced, turn, kind) -> false);
        return !repertoire.choices(position).isEmpty()
                && !Arrays.equals(turns(unchecked, position), turns(data.policy(), position));
    }

    private static int[] turns(Policy policy, Position position) {
        int symmetry = Symmetry.toCanonical(position.own(), position.other());
        int[] turns = new int[Book.MOST_TURNS];
        policy.turns(
                Symmetry.apply(symmetry, position.own()),
                Symmetry.apply(symmetry, position.other()),
                position.unplaced(),
                turns);
        return turns;
    }

    private void send(String line) {
        lines.add(line);
        jvm.accept(line);
    }
}
