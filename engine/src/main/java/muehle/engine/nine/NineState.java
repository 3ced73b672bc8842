package muehle.engine.nine;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.game.Result;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.notation.PositionText;
import muehle.engine.notation.TurnText;
import muehle.engine.rules.Game;
import muehle.engine.rules.Outcome;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;

/** A {@link Game} behind the seam. */
final class NineState extends State {
    private final Game game;

    NineState(RuleSet rules, Game start) {
        super(rules);
        game = start;
    }

    private NineState(NineState previous, String turn, Game game) {
        super(previous, turn);
        this.game = game;
    }

    Game game() {
        return game;
    }

    @Override
    public Side toMove() {
        return game.position().side();
    }

    @Override
    public Result result() {
        Outcome outcome = game.outcome();
        String reason =
                switch (outcome) {
                    case ONGOING -> "";
                    case WHITE_WINS_ON_STONES, BLACK_WINS_ON_STONES -> "stones";
                    case WHITE_WINS_BY_BLOCKADE, BLACK_WINS_BY_BLOCKADE -> "blockade";
                    case DRAW_BY_REPETITION -> "repetition";
                    case DRAW_BY_LIMIT -> "limit";
                };
        return new Result(outcome.winner(), reason);
    }

    @Override
    public String position() {
        return PositionText.format(game.position());
    }

    @Override
    public String exactPosition() {
        return PositionText.formatWithQuiet(game.position());
    }

    @Override
    public List<String> legalTurns() {
        List<String> turns = new ArrayList<>();
        for (Turn turn : game.legalTurns()) {
            turns.add(turn.toString());
        }
        return turns;
    }

    @Override
    public State play(String turn) {
        return new NineState(this, turn, game.play(TurnText.parse(turn)));
    }

    @Override
    public State playIgnoringDraw(String turn) {
        return new NineState(this, turn, game.playIgnoringDraw(TurnText.parse(turn)));
    }
}
