package muehle.engine.rules;

/** The fields of a position on any board of morris. Unlike a {@link Position}, no game's rules have checked them. */
public record Arrangement(int white, int black, Side side, int whiteInHand, int blackInHand, int quiet) {
    public static Arrangement of(Position position) {
        return new Arrangement(
                position.white(),
                position.black(),
                position.side(),
                position.whiteInHand(),
                position.blackInHand(),
                position.quiet());
    }

    /** As a position of Nine Men's Morris, or an {@link InputException}. */
    public Position toPosition() {
        return new Position(white, black, side, whiteInHand, blackInHand, quiet);
    }

    public int stones(Side owner) {
        return owner == Side.WHITE ? white : black;
    }

    public int inHand(Side owner) {
        return owner == Side.WHITE ? whiteInHand : blackInHand;
    }

    /** Refuses hands and a quiet count that a game cannot have whose players place in turn until all is placed. */
    public void requirePlacingInTurn() {
        int blackLead = side == Side.BLACK && blackInHand > 0 ? 1 : 0;
        if (blackInHand != whiteInHand + blackLead) {
            throw new InputException(
                    "position.hands",
                    "hands of {0} and {1} stones do not fit the side to move",
                    whiteInHand,
                    blackInHand);
        }
        if (quiet > 0 && blackInHand > 0) {
            throw new InputException("position.quietWhilePlacing", "quiet turns are counted only after placing");
        }
    }
}
