package muehle.tools.arena;

import java.io.IOException;
import java.util.List;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;
import muehle.engine.protocol.GameText;
import muehle.engine.protocol.LimitsText;
import muehle.engine.rules.Game;
import muehle.engine.rules.Turn;
import muehle.engine.search.Level;
import muehle.engine.search.Limits;
import muehle.tools.engine.Connection;

/** One of our levels, driven through the protocol as the page drives it. */
record LevelContestant(Connection engine, Level level, Limits limits) implements Contestant {
    @Override
    public void newGame(int seed) throws IOException {
        engine.send("setoption name Level value " + level.id());
        engine.send("setoption name Seed value " + seed);
        engine.send("ucinewgame");
    }

    @Override
    public Turn choose(Game game) throws IOException {
        for (String line : GameText.lines(NineMensMorris.state(game))) {
            engine.send(line);
        }
        engine.send("go" + LimitsText.format(limits));
        List<String> answer = engine.receiveUntil("bestmove");
        return TurnText.parse(Words.split(answer.get(answer.size() - 1)).get(1));
    }

    @Override
    public void close() {
        engine.close();
    }
}
