package muehle.app.morris;

import java.util.List;
import muehle.app.board.BoardController;
import muehle.app.board.Narrator;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.board.TurnInput;
import muehle.app.link.Link;
import muehle.app.route.View;
import muehle.app.store.Setting;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.notation.PositionText;
import muehle.engine.notation.Words;
import muehle.engine.rules.Bits;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Position;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** Stones put on the board freely. They become a game only once they make a position in which one can go on. */
public final class SetUp implements BoardController {
    /** Never opened: a set-up has no turns. */
    private final TurnInput input = new MorrisInput(turn -> {});

    private int white;
    private int black;
    private int whiteInHand;
    private int blackInHand;
    private Side brush = Side.WHITE;
    private Side side = Side.WHITE;
    private Rules rules = Rules.STANDARD;
    private Phrase refusal = Phrase.NONE;

    /** The address of a set-up that begins with a game's present position and rules. */
    static Link from(State state) {
        SetUp setUp = new SetUp();
        Game game = NineMensMorris.game(state);
        setUp.rules = game.rules();
        setUp.load(game.position());
        return setUp.address();
    }

    /** Takes on what {@link #address} wrote, or throws an {@link InputException}. The stones need not be legal. */
    public void open(Link address) {
        Rules given = NineMensMorris.game(address.only(Setting.RULES).game(NineMensMorris.VARIANT))
                .rules();
        List<String> fields = Words.split(address.get("stones").replace('_', ' '));
        if (fields.isEmpty()) {
            load(Position.START);
        } else if (fields.size() == 4 && fields.get(0).length() == Board.POINTS) {
            clear();
            for (int index = 0; index < Board.POINTS; index++) {
                white |= fields.get(0).charAt(index) == 'W' ? 1 << Board.inReadingOrder(index) : 0;
                black |= fields.get(0).charAt(index) == 'B' ? 1 << Board.inReadingOrder(index) : 0;
            }
            side = fields.get(1).equals("b") ? Side.BLACK : Side.WHITE;
            whiteInHand = Math.max(0, Math.min(Position.STONES, Words.wholeNumber(fields.get(2))));
            blackInHand = Math.max(0, Math.min(Position.STONES, Words.wholeNumber(fields.get(3))));
        } else {
            load(PositionText.parse(String.join(" ", fields)));
        }
        rules = given;
    }

    public Link address() {
        StringBuilder stones = new StringBuilder();
        for (int index = 0; index < Board.POINTS; index++) {
            int point = Board.inReadingOrder(index);
            stones.append(Bits.has(white, point) ? 'W' : Bits.has(black, point) ? 'B' : '.');
        }
        stones.append(side == Side.WHITE ? "_w_" : "_b_")
                .append(whiteInHand)
                .append('_')
                .append(blackInHand);
        return Link.to(NineMensMorris.state(Game.start(rules)))
                .with("view", View.SET_UP.id())
                .with("stones", stones.toString());
    }

    public void load(Position position) {
        white = position.white();
        black = position.black();
        whiteInHand = position.whiteInHand();
        blackInHand = position.blackInHand();
        setSide(position.side());
    }

    /** Empties the board and both hands. */
    public void clear() {
        load(new Position(0, 0, side, 0, 0, 0));
    }

    /** The colour that a tap puts down. */
    public Side brush() {
        return brush;
    }

    public void setBrush(Side colour) {
        brush = colour;
    }

    public Side side() {
        return side;
    }

    public void setSide(Side toMove) {
        side = toMove;
        cancel();
    }

    public int hand(Side owner) {
        return owner == Side.WHITE ? whiteInHand : blackInHand;
    }

    public void setHand(Side owner, int count) {
        whiteInHand = owner == Side.WHITE ? count : whiteInHand;
        blackInHand = owner == Side.BLACK ? count : blackInHand;
        cancel();
    }

    public boolean flying() {
        return rules.flying();
    }

    public void setFlying(boolean flying) {
        rules = new Rules(flying, rules.drawAfter());
    }

    /** Puts down a stone of the brush's colour, or lifts one that is there. */
    @Override
    public void tap(int point) {
        int stone = 1 << point;
        white = brush == Side.WHITE ? white ^ stone : white & ~stone;
        black = brush == Side.BLACK ? black ^ stone : black & ~stone;
        // A stone that is put down comes out of a hand that would otherwise hold too many.
        whiteInHand = Math.max(0, Math.min(whiteInHand, Position.STONES - Bits.count(white)));
        blackInHand = Math.max(0, Math.min(blackInHand, Position.STONES - Bits.count(black)));
        fitHands();
        cancel();
    }

    /** Takes the name of a point as a tap on it, or a whole position. */
    @Override
    public void type(String text) {
        try {
            int point = text.length() == 2 ? Board.pointAt((text.charAt(0) | ' ') - 'a', text.charAt(1) - '1') : -1;
            if (point >= 0) {
                tap(point);
            } else {
                load(PositionText.parse(text));
            }
        } catch (InputException wrong) {
            refusal = Phrase.of("setUp.illegal", Phrase.cause(wrong));
        }
    }

    @Override
    public void cancel() {
        refusal = Phrase.NONE;
    }

    /** The game that begins here, or null if {@link #objection} has one. */
    public @Nullable State game() {
        return objection().isNone() ? NineMensMorris.state(start()) : null;
    }

    /** Why no game can begin here, as a sentence. */
    public Phrase objection() {
        try {
            Game game = start();
            for (Side owner : Side.values()) {
                if (game.position().stonesLeft(owner) < 3) {
                    return Phrase.of("setUp.tooFew", Narrator.colour(owner));
                }
            }
            return Prompts.ending(game);
        } catch (InputException illegal) {
            return illegal.key().equals("position.hands")
                    ? Phrase.of("setUp.hands")
                    : Phrase.of("setUp.illegal", Phrase.cause(illegal));
        }
    }

    @Override
    public TurnInput input() {
        return input;
    }

    @Override
    public Scene scene() {
        Phrase problem = refusal.isNone() ? objection() : refusal;
        return new MorrisScene(new Stones(white, black, whiteInHand, blackInHand))
                .headline(Phrase.of("setUp.title"))
                .sentence(
                        problem.isNone() ? Phrase.of("setUp.legal") : problem,
                        problem.isNone() ? Tone.NEUTRAL : Tone.BAD);
    }

    /** Hands must fit the side to move, so the fuller one gives way, and the turn goes to whoever placed less. */
    private void fitHands() {
        whiteInHand = Math.min(whiteInHand, blackInHand);
        blackInHand = Math.min(blackInHand, whiteInHand + 1);
        if (blackInHand > 0) {
            side = blackInHand > whiteInHand ? Side.BLACK : Side.WHITE;
        }
    }

    private Game start() {
        return Game.from(rules, new Position(white, black, side, whiteInHand, blackInHand, 0));
    }
}
