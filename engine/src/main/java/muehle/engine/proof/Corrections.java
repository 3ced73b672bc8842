package muehle.engine.proof;

/**
 * The solution's answers to all that the policy asks in games from the start. A turn is forbidden if every ribbon of
 * its kind says so. For any other question the answer means nothing.
 */
final class Corrections implements Veto {
    private final Ribbon[][] ribbons = new Ribbon[KINDS][];

    Corrections(Numbers in) {
        for (int kind = 0; kind < KINDS; kind++) {
            ribbons[kind] = new Ribbon[in.nextByte()];
            for (int level = 0; level < ribbons[kind].length; level++) {
                long[] words = new long[in.nextInt()];
                for (int i = 0; i < words.length; i++) {
                    words[i] = in.nextLong();
                }
                ribbons[kind][level] = new Ribbon(level, words);
            }
        }
    }

    @Override
    public boolean forbids(int own, int other, int unplaced, int turn, int kind) {
        long name = Question.name(own, other, unplaced, turn);
        for (Ribbon ribbon : ribbons[kind]) {
            if (!ribbon.get(name)) {
                return false;
            }
        }
        return ribbons[kind].length > 0;
    }
}
