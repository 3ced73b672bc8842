package muehle.app.morris;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import muehle.app.board.Phase;
import muehle.app.board.Presenter;
import muehle.app.board.TurnInput;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.port.Engines;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.nine.NineDialect;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.notation.TurnText;
import muehle.engine.pgn.Dialect;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;
import muehle.engine.rules.Threats;
import muehle.engine.rules.Turn;
import muehle.engine.search.Level;

/** Nine Men's Morris on the page. */
public final class MorrisPresenter implements Presenter {
    public static final MorrisPresenter NINE = new MorrisPresenter();

    private MorrisPresenter() {}

    @Override
    public Variant variant() {
        return NineMensMorris.VARIANT;
    }

    @Override
    public TurnInput input(Consumer<String> onTurn) {
        return new MorrisInput(onTurn);
    }

    @Override
    public Phrase lastTurn(State game) {
        return MorrisNarrator.turn(game.lastMover(), TurnText.parse(game.lastTurn()));
    }

    @Override
    public Phrase ending(State game) {
        return Prompts.ending(NineMensMorris.game(game));
    }

    @Override
    public Phrase whileWaiting(State game) {
        return Prompts.flying(NineMensMorris.game(game), game.toMove());
    }

    @Override
    public Engines.Kind engine(Level level) {
        return level == Level.MASTER
                ? new Engines.Kind("full", "data/master.bin.gz", variant().id())
                : new Engines.Kind("classic");
    }

    @Override
    public int taken(State game) {
        return game.lastTurn().contains("x") ? 1 : 0;
    }

    @Override
    public int noticeableLoss() {
        return 1;
    }

    @Override
    public Phrase opening(Phrase prompt) {
        return Phrase.of("prompt.goal");
    }

    /** By how the game was lost, or else by how the winner came to take the first stone. */
    @Override
    public String lessonAfterLoss(State game, Side winner) {
        if (game.result().reason().equals("blockade")) {
            return "crossings";
        }
        for (State state : game.history()) {
            if (taken(state) > 0 && state.lastMover() == winner) {
                Game before = NineMensMorris.game(state.upTo(state.length() - 2));
                Position position = before.position();
                int threats = Threats.of(position.other(), position.empty(), position.isPlacing());
                return Bits.count(threats) > 1 ? "double" : position.isPlacing() ? "mill" : "opening";
            }
        }
        return "";
    }

    @Override
    public Dialect dialect() {
        return new NineDialect();
    }

    @Override
    public Link setUp(State game) {
        return SetUp.from(game);
    }

    @Override
    public Link openings(State game) {
        return OpeningExplorer.from(game);
    }

    @Override
    public List<Phase> phases() {
        Predicate<State> placing = game -> NineMensMorris.game(game).position().isPlacing();
        Predicate<State> flying = state -> {
            Game game = NineMensMorris.game(state);
            return game.position().flies(Side.WHITE, game.rules())
                    || game.position().flies(Side.BLACK, game.rules());
        };
        return List.of(
                new Phase("placing", placing, "double"),
                new Phase("sliding", game -> !placing.test(game) && !flying.test(game), "opening"),
                new Phase("flying", game -> !placing.test(game) && flying.test(game), "flying"));
    }

    /** A letter for each point, {@code a} to {@code x} in the order of {@link Board}, and a capital for a capture. */
    @Override
    public String pack(State game) {
        StringBuilder letters = new StringBuilder();
        for (Turn turn : NineMensMorris.game(game).turns()) {
            if (!turn.isPlacement()) {
                letters.append((char) ('a' + turn.from()));
            }
            letters.append((char) ('a' + turn.to()));
            if (turn.isCapture()) {
                letters.append((char) ('A' + turn.taken()));
            }
        }
        return letters.toString();
    }

    @Override
    public State unpack(State start, String letters) {
        State game = start;
        for (int at = 0; at < letters.length(); ) {
            int from = NineMensMorris.game(game).position().isPlacing() ? Turn.NONE : point(letters, at++, 'a');
            int to = point(letters, at++, 'a');
            boolean takes = at < letters.length() && letters.charAt(at) < 'a';
            game = game.play(new Turn(from, to, takes ? point(letters, at++, 'A') : Turn.NONE).toString());
        }
        return game;
    }

    private static int point(String letters, int at, char first) {
        int point = at < letters.length() ? letters.charAt(at) - first : -1;
        if (point < 0 || point >= Board.POINTS) {
            throw Json.damaged("turns");
        }
        return point;
    }
}
