package muehle.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import muehle.engine.full.FullEngine;
import muehle.engine.games.nine.Unbeatable;
import muehle.engine.games.nine.master.Knowledge;
import muehle.engine.games.nine.master.Master;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.notation.PositionText;
import muehle.engine.rules.Game;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;
import muehle.harness.BrowserCase;
import muehle.harness.Hosting;
import muehle.harness.Project;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The person's turns come from a second Unbeatable, so only a draw is possible. */
@Tag("slow")
class DrawAgainstUnbeatableIT extends BrowserCase {
    private static final int TURNS_BEFORE_UNDO = 12;

    private final Knowledge knowledge = Knowledge.read(Project.data(FullEngine.MASTER_FILE));
    private final Unbeatable person = new Unbeatable(
            ProofData.read(Project.data(FullEngine.PROOF_FILE), knowledge.weights(), knowledge.network()),
            new Master(knowledge, () -> 0, new Dice(1)),
            new Dice(2));

    @Test
    void aWholeGameKeepsToTheProofThroughUndoAndReloadAndIsCelebrated() {
        tab.resize(390, 844);
        tab.open(Hosting.SUB_PATH, "opponent=unbeatable");
        Game game = Game.start(new Rules(true, 50));
        while (game.turns().size() < TURNS_BEFORE_UNDO) {
            game = withNextTurns(game);
        }
        tab.act("undo");
        tab.reload();
        game = game.upTo(TURNS_BEFORE_UNDO - 2);
        while (!game.outcome().isOver()) {
            game = withNextTurns(game);
        }

        tab.await("the celebration", () -> tab.status().startsWith("A draw: nobody can do better!"));
        assertEquals("1/2-1/2", tab.result());
        assertTrue(person.guarantees(game, Side.BLACK), game.turns()::toString);
    }

    private Game withNextTurns(Game game) {
        assertEquals(PositionText.format(game.position()), tab.position());
        Turn turn = person.choose(game, Limits.ofNodes(500), report -> {});
        Game asked = game.play(turn);
        if (asked.outcome().isOver()) {
            tab.play(turn.toString());
            return asked;
        }
        tab.playAndAwaitReply(turn.toString());
        String shown = tab.position();
        return asked.legalTurns().stream()
                .map(asked::play)
                .filter(answered -> PositionText.format(answered.position()).equals(shown))
                .findFirst()
                .orElseThrow();
    }
}
