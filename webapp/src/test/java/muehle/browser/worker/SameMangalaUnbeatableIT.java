package muehle.browser.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import muehle.engine.full.FullEngine;
import muehle.engine.game.State;
import muehle.engine.games.sowing.mangala.Mangala;
import muehle.engine.protocol.Protocol;
import muehle.engine.rules.Side;
import muehle.engine.search.Dice;
import muehle.harness.NodeEngine;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;

/** Unbeatable plays both sides, until Black or White goes on at random. */
class SameMangalaUnbeatableIT {
    private static final int GAMES = 30;

    private final List<String> lines = new ArrayList<>();
    private final List<String> answers = new ArrayList<>();
    private final Protocol jvm = FullEngine.lineup(() -> 0, Project::data).protocol(0, answers::add);

    @Test
    void keepsToTheProofAndAnswersAlikeInJavaScript() throws IOException, InterruptedException {
        send("setoption name Game value mangala");
        send("setoption name Level value unbeatable");
        send("setoption name Seed value 1");
        Dice dice = new Dice(1);
        for (int i = 0; i < GAMES; i++) {
            Side side = i % 2 == 0 ? Side.WHITE : Side.BLACK;
            State game = Mangala.VARIANT.start();
            while (!game.result().isOver()) {
                List<String> legal = game.legalTurns();
                boolean asks = game.toMove() == side || game.length() < i;
                game = game.play(asks ? ask(game) : legal.get(dice.below(legal.size())));
            }
        }
        assertTrue(answers.stream().noneMatch(answer -> answer.startsWith("info string")));
        assertEquals(answers, NodeEngine.timelessAnswers(lines));
    }

    private String ask(State game) {
        send("position startpos moves " + String.join(" ", game.turns()));
        send("go nodes 50");
        return answers.get(answers.size() - 1).substring("bestmove ".length());
    }

    private void send(String line) {
        lines.add(line);
        jvm.accept(line);
    }
}
