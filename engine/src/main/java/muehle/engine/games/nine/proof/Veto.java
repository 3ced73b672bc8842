package muehle.engine.games.nine.proof;

/** What the policy asks before it plays a turn. The solution answers while the data is made, and the data in play. */
@FunctionalInterface
public interface Veto {
    /** Queries are sorted into this many kinds by how likely a veto is, which lets the answers be packed tightly. */
    int KINDS = 128;

    /** Whether the owner of {@code own} must not play this turn code. */
    boolean forbids(int own, int other, int unplaced, int turn, int kind);
}
