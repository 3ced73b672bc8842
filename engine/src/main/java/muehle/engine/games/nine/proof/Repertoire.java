package muehle.engine.games.nine.proof;

import java.util.ArrayList;
import java.util.List;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Symmetry;
import muehle.engine.rules.Turn;
import muehle.engine.rules.TurnCodes;

/** The turns that the proof covers, with flying on: the policy's, and those that the list of losses shows safe. */
public final class Repertoire {
    private final Policy policy;
    private final Book book;
    private final Losses losses;
    private final NetworkJudge judge;

    /** One of the policy's turns, in each form that a symmetry gives it, and the book's strategies that play it. */
    public record Choice(List<Turn> turns, int strategies) {}

    public Repertoire(ProofData data) {
        policy = data.policy();
        book = data.book();
        losses = data.losses();
        judge = new NetworkJudge(data.network());
    }

    /** Whether the proof covers a legal turn, in a position that was reached by such turns. */
    public boolean allows(Position position, Turn turn) {
        if (isKnownSafe(position, turn)) {
            return true;
        }
        for (Choice choice : choices(position)) {
            if (choice.turns.contains(turn)) {
                return true;
            }
        }
        return false;
    }

    /** The policy's turns; it has none against few stones. */
    public List<Choice> choices(Position position) {
        List<Choice> choices = new ArrayList<>();
        if (hasFewStones(position, position.side().opponent())) {
            return choices;
        }
        int canonical = Symmetry.toCanonical(position.own(), position.other());
        int own = Symmetry.apply(canonical, position.own());
        int other = Symmetry.apply(canonical, position.other());
        int[] codes = new int[Book.MOST_TURNS];
        int count = policy.turns(own, other, position.unplaced(), codes);
        for (int i = 0; i < count; i++) {
            List<Turn> turns = turnsTo(position, own ^ TurnCodes.moved(codes[i]), other ^ TurnCodes.taken(codes[i]));
            choices.add(new Choice(turns, book.strategies(own, other, position.unplaced(), i)));
        }
        return choices;
    }

    /** The network's estimate of our chance to win after a turn. */
    public double winChance(Position position, Turn turn) {
        JudgedTurn candidate = new JudgedTurn();
        candidate.turn = TurnCodes.encode(turn);
        judge.judge(position.own(), position.other(), position.unplaced(), candidate);
        return candidate.win;
    }

    /** Whether the turn leaves the opponent few stones and no reply after which we are lost. */
    public boolean isKnownSafe(Position position, Turn turn) {
        Position next = position.after(turn);
        if (!hasFewStones(next, next.side())) {
            return false;
        }
        for (Turn reply : next.turns(Rules.STANDARD)) {
            Position ours = next.after(reply);
            if (Bits.count(ours.own()) < 3 || losses.contains(ours.own(), ours.other())) {
                return false;
            }
        }
        return true;
    }

    private boolean hasFewStones(Position position, Side opponent) {
        return !position.isPlacing() && position.stonesLeft(opponent) <= losses.fewStones();
    }

    /** The legal turns that lead to these stones, or to a symmetric image of them. */
    private static List<Turn> turnsTo(Position position, int own, int other) {
        List<Turn> turns = new ArrayList<>();
        for (Turn turn : position.turns(Rules.STANDARD)) {
            int code = TurnCodes.encode(turn);
            if (areAlike(
                    position.own() ^ TurnCodes.moved(code), position.other() ^ TurnCodes.taken(code), own, other)) {
                turns.add(turn);
            }
        }
        return turns;
    }

    private static boolean areAlike(int own, int other, int ownImage, int otherImage) {
        for (int symmetry = 0; symmetry < Symmetry.COUNT; symmetry++) {
            if (Symmetry.apply(symmetry, own) == ownImage && Symmetry.apply(symmetry, other) == otherImage) {
                return true;
            }
        }
        return false;
    }
}
