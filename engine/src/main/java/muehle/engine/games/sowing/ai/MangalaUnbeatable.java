package muehle.engine.games.sowing.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.engine.game.SearchInfo;
import muehle.engine.game.Searcher;
import muehle.engine.game.State;
import muehle.engine.games.sowing.MoveGenerator;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.games.sowing.proof.Repertoire;
import muehle.engine.search.Dice;
import muehle.engine.search.Limits;

/**
 * Plays only turns of the {@link Repertoire}. In the endgame it asks Master, whose answer it checks, so neither Master
 * nor the limits bear on the proof. Where the guarantee fails, Master plays.
 */
final class MangalaUnbeatable implements Searcher {
    /** Leaves time within 0.7 s to check Master's turn. */
    private static final Limits USUAL = Limits.ofMillis(300);

    private final Repertoire repertoire;
    private final Searcher master;
    private final Dice dice;
    private final Runnable standsIn;

    MangalaUnbeatable(Repertoire repertoire, Searcher master, Dice dice, Runnable standsIn) {
        this.repertoire = repertoire;
        this.master = master;
        this.dice = dice;
        this.standsIn = standsIn;
    }

    @Override
    public String choose(State state, Limits limits, Consumer<SearchInfo> progress) {
        int[] board = MoveGenerator.board((SowingState) state);
        if (!state.hasUsualStart() || !keptToRepertoire(state)) {
            standsIn.run();
            return master.choose(state, limits, progress);
        }
        String advice = "";
        if (repertoire.isEndgame(board)) {
            advice = master.choose(state, limits.equals(Limits.LEVEL_DEFAULT) ? USUAL : limits, progress);
            if (allows(board, advice)) {
                return advice;
            }
        }
        List<String> turns = new ArrayList<>(state.legalTurns());
        turns.removeIf(turn -> !allows(board, turn));
        if (turns.isEmpty()) {
            standsIn.run();
            return advice;
        }
        String turn = turns.get(dice.below(turns.size()));
        progress.accept(new SearchInfo(1, 1, 0, repertoire.margin(board), List.of(turn)));
        return turn;
    }

    /** Whether all the mover's turns so far were allowed. It needs no memory, so it survives undo and reload. */
    private boolean keptToRepertoire(State game) {
        List<State> history = game.history();
        for (int i = 0; i + 1 < history.size(); i++) {
            int[] board = MoveGenerator.board((SowingState) history.get(i));
            // A losing turn in the endgame shows by itself, since it leaves no allowed turn.
            if (history.get(i).toMove() == game.toMove()
                    && !repertoire.isEndgame(board)
                    && !allows(board, history.get(i + 1).lastTurn())) {
                return false;
            }
        }
        return true;
    }

    private boolean allows(int[] board, String turn) {
        return repertoire.allows(board, turn.charAt(0) - '1');
    }
}
