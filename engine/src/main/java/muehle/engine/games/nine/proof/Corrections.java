package muehle.engine.games.nine.proof;

/**
 * The solution's answers to all that the policy asks in games from the start. A turn is forbidden if every ribbon of
 * its kind says so. For any other query the answer means nothing.
 */
public final class Corrections implements Veto {
    private final Ribbon[][] ribbons = new Ribbon[KINDS][];

    Corrections(ProofReader in) {
        for (int kind = 0; kind < KINDS; kind++) {
            ribbons[kind] = new Ribbon[in.nextByte()];
            for (int level = 0; level < ribbons[kind].length; level++) {
                ribbons[kind][level] = new Ribbon(level, in.nextWords());
            }
        }
    }

    @Override
    public boolean forbids(int own, int other, int unplaced, int turn, int kind) {
        return forbids(Query.key(own, other, unplaced, turn), kind);
    }

    /** The same for a query by its {@link Query#key}. */
    public boolean forbids(long key, int kind) {
        for (Ribbon ribbon : ribbons[kind]) {
            if (!ribbon.get(key)) {
                return false;
            }
        }
        return ribbons[kind].length > 0;
    }
}
