package muehle.engine.rules;

/** Words the reason why the generator did not offer a turn. It decides nothing itself. */
final class IllegalTurns {
    private IllegalTurns() {}

    static InputException gameOver() {
        return new InputException("turn.gameOver", "the game is over");
    }

    static InputException explain(Position position, Rules rules, Turn turn) {
        String to = Board.name(turn.to());
        if (turn.isPlacement() != position.isPlacing()) {
            return turn.isPlacement()
                    ? new InputException("turn.noneInHand", "there is no stone left to place")
                    : new InputException("turn.mustPlace", "stones move only after all are placed");
        }
        if (!turn.isPlacement() && !Bits.has(position.own(), turn.from())) {
            return new InputException("turn.notOwn", "the player has no stone on {0}", Board.name(turn.from()));
        }
        if (!Bits.has(position.empty(), turn.to())) {
            return new InputException("turn.occupied", "{0} is occupied", to);
        }
        for (Turn legal : position.turns(rules)) {
            if (legal.from() == turn.from() && legal.to() == turn.to()) {
                return explainCapture(position, turn, legal.isCapture());
            }
        }
        return new InputException("turn.notLinked", "{0} is not next to {1}", to, Board.name(turn.from()));
    }

    private static InputException explainCapture(Position position, Turn turn, boolean closesMill) {
        String to = Board.name(turn.to());
        if (!closesMill) {
            return new InputException("turn.noMill", "{0} closes no mill, so nothing may be taken", to);
        }
        if (!turn.isCapture()) {
            return new InputException("turn.mustTake", "{0} closes a mill, so a stone must be taken", to);
        }
        String taken = Board.name(turn.taken());
        return Bits.has(position.other(), turn.taken())
                ? new InputException("turn.protected", "the stone on {0} is in a mill", taken)
                : new InputException("turn.nothingToTake", "there is no opposing stone on {0}", taken);
    }
}
