package muehle.app.games.morris;

import java.util.List;
import muehle.app.board.Narrator;
import muehle.app.board.PositionEditor;
import muehle.app.board.Presenters;
import muehle.app.board.Scene;
import muehle.app.link.Link;
import muehle.app.route.View;
import muehle.app.text.Phrase;
import muehle.engine.game.RuleSet;
import muehle.engine.games.morris.MorrisState;
import muehle.engine.games.morris.MorrisVariant;
import muehle.engine.rules.Arrangement;
import muehle.engine.rules.Bits;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Side;

/** The set-up of a game of morris: stones on the board and in hand. */
public final class SetUp extends PositionEditor {
    private MorrisPresenter presenter = NinePresenter.NINE;

    private int white;
    private int black;
    private int whiteInHand;
    private int blackInHand;

    /** The hands as they were loaded or chosen. Stones that are put down come out of them, and return when lifted. */
    private int whiteStock;

    private int blackStock;
    private Side brush = Side.WHITE;
    private Side side = Side.WHITE;
    private RuleSet rules = RuleSet.usual(presenter.variant());

    public SetUp() {
        super(NinePresenter.NINE);
    }

    /** The address of a set-up that begins with a game's present position and rules. */
    static Link from(MorrisPresenter presenter, MorrisState game) {
        SetUp setUp = new SetUp();
        setUp.presenter = presenter;
        setUp.rules = game.rules();
        setUp.load(game.arrangement());
        return setUp.address();
    }

    /** Takes on what {@link #address} wrote, or throws an {@link InputException}. The stones need not be legal. */
    public void open(Link address, Presenters games) {
        if (!(games.of(address) instanceof MorrisPresenter wanted)) {
            throw Link.wrongValue("view", View.SET_UP.id(), List.of(View.ANALYSIS.id()));
        }
        RuleSet given = address.only(Link.TERMS).game(wanted.variant()).rules();
        String stones = address.has("stones")
                ? address.get("stones").replace('_', ' ')
                : wanted.variant().startPosition();
        Arrangement position = wanted.variant().layout().arrangement(stones);
        presenter = wanted;
        rules = given;
        load(position);
    }

    @Override
    public Link address() {
        return Link.to(rules.start())
                .with("view", View.SET_UP.id())
                .with("stones", position().replace(' ', '_'));
    }

    @Override
    public MorrisVariant variant() {
        return presenter.variant();
    }

    public void load(Arrangement position) {
        white = position.white();
        black = position.black();
        whiteInHand = Math.min(variant().stones(), position.whiteInHand());
        blackInHand = Math.min(variant().stones(), position.blackInHand());
        whiteStock = whiteInHand;
        blackStock = blackInHand;
        setSide(position.side());
    }

    /** Empties the board and both hands. */
    @Override
    public void clear() {
        load(new Arrangement(0, 0, side, 0, 0, 0));
    }

    /** The colour that a tap puts down. */
    public Side brush() {
        return brush;
    }

    public void setBrush(Side colour) {
        brush = colour;
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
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
        whiteStock = whiteInHand;
        blackStock = blackInHand;
        cancel();
    }

    public boolean flying() {
        return MorrisVariant.rules(rules).flying();
    }

    public void setFlying(boolean flying) {
        rules = rules.with(MorrisVariant.FLYING, flying ? "on" : "off");
    }

    /** Puts down a stone of the brush's colour, or lifts one that is there. */
    @Override
    public void tap(int point) {
        int stone = 1 << point;
        white = brush == Side.WHITE ? white ^ stone : white & ~stone;
        black = brush == Side.BLACK ? black ^ stone : black & ~stone;
        // A stone that is put down comes out of a hand that would otherwise hold too many.
        whiteInHand = Math.max(0, Math.min(whiteStock, variant().stones() - Bits.count(white)));
        blackInHand = Math.max(0, Math.min(blackStock, variant().stones() - Bits.count(black)));
        if (!variant().slidesWhilePlacing()) {
            fitHands();
        }
        cancel();
    }

    /** Takes the name of a point as a tap on it, or a whole position. */
    @Override
    protected void read(String text) {
        int point = text.length() == 2
                ? variant().layout().pointAt((text.charAt(0) | ' ') - 'a', text.charAt(1) - '1')
                : -1;
        if (point >= 0) {
            tap(point);
        } else {
            load(((MorrisState) rules.from(text)).arrangement());
        }
    }

    @Override
    public Phrase objection() {
        try {
            MorrisState game = start();
            for (Side owner : Side.values()) {
                if (Bits.count(game.arrangement().stones(owner)) + hand(owner) < 3) {
                    return Phrase.of("setUp.tooFew", Narrator.colour(owner));
                }
            }
            return Prompts.ending(game);
        } catch (InputException wrong) {
            return wrong.key().equals("position.hands") ? Phrase.of("setUp.hands") : illegal(wrong);
        }
    }

    @Override
    protected Scene board() {
        Stones stones = new Stones(variant(), white, black, whiteInHand, blackInHand);
        return new MorrisScene(presenter, stones);
    }

    /** Hands must fit the side to move, so the fuller one gives way, and the turn goes to whoever placed less. */
    private void fitHands() {
        whiteInHand = Math.min(whiteInHand, blackInHand);
        blackInHand = Math.min(blackInHand, whiteInHand + 1);
        if (blackInHand > 0) {
            side = blackInHand > whiteInHand ? Side.BLACK : Side.WHITE;
        }
    }

    @Override
    protected MorrisState start() {
        return (MorrisState) rules.from(position());
    }

    private String position() {
        return variant().layout().text(new Arrangement(white, black, side, whiteInHand, blackInHand, 0));
    }
}
