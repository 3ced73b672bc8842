package muehle.tools.games.nine.proof;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import muehle.engine.games.nine.proof.Book;
import muehle.engine.games.nine.proof.Repertoire;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;

/** Plays the book's strategies to the end of placing. They are equally likely, so shares need no sampling. */
record EndsOfPlacing(Repertoire repertoire) {
    /** The most strategies that end in one position, or in symmetric ones, against an opponent who never varies. */
    int mostAlike(Side ours, Function<Game, Turn> opponent) {
        List<Position> ends = new ArrayList<>();
        for (int strategy = 0; strategy < Book.STRATEGIES; strategy++) {
            ends.add(Referee.canonical(play(ours, strategy, opponent).position()));
        }
        return ends.stream()
                .mapToInt(end -> Collections.frequency(ends, end))
                .max()
                .orElseThrow();
    }

    /**
     * The most of these strategies that keep to any one line, which an opponent could learn by heart.
     *
     * @param replies the positions that the opponent may choose from
     * @param record the most found so far, which is also the result if no line beats it
     */
    int mostInOneLine(Position position, int strategies, Function<Position, Set<Position>> replies, int record) {
        int most = record;
        for (Repertoire.Choice choice : repertoire.choices(position)) {
            int staying = strategies & choice.strategies();
            Position after = position.after(choice.turns().get(0));
            for (Position next : after.isPlacing() ? replies.apply(after) : Set.of(after)) {
                if (Integer.bitCount(staying) > most) {
                    most = next.isPlacing() ? mostInOneLine(next, staying, replies, most) : Integer.bitCount(staying);
                }
            }
        }
        return most;
    }

    Game play(Side ours, int strategy, Function<Game, Turn> opponent) {
        Game game = Game.start(Rules.STANDARD);
        while (game.position().isPlacing()) {
            game = game.play(game.position().side() == ours ? turn(game.position(), strategy) : opponent.apply(game));
        }
        return game;
    }

    /** Of symmetric turns always the first, which suits an opponent who has learnt a game by heart. */
    Turn turn(Position position, int strategy) {
        return repertoire.choices(position).stream()
                .filter(choice -> (choice.strategies() & 1 << strategy) != 0)
                .findFirst()
                .orElseThrow()
                .turns()
                .get(0);
    }
}
