package muehle.app.games.sowing;

import muehle.app.board.PositionEditor;
import muehle.app.board.Scene;
import muehle.app.link.Link;
import muehle.app.route.View;
import muehle.app.text.Phrase;
import muehle.engine.game.RuleSet;
import muehle.engine.game.State;
import muehle.engine.games.sowing.Hole;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.games.sowing.SowingVariant;
import muehle.engine.notation.Words;
import muehle.engine.rules.InputException;
import muehle.engine.rules.Side;

/** The set-up of a sowing game. The stores hold whatever the pits leave of the game's stones. */
public final class SowingSetUp extends PositionEditor {
    /** Stands for a tuz in place of a number, as in a position's text. */
    public static final String TUZ = "t";

    private final SowingPresenter presenter;

    private SowingState board;
    private String brush = "0";

    /** Takes on what {@link #address} wrote, or throws an {@link InputException}. */
    public SowingSetUp(SowingPresenter presenter, Link address) {
        super(presenter);
        this.presenter = presenter;
        board = variant()
                .draft(
                        address.has("stones")
                                ? address.get("stones").replace('_', ' ')
                                : variant().startPosition());
    }

    static Link addressOf(State position) {
        return View.SET_UP
                .link(position.variant())
                .with("stones", position.position().replace(' ', '_'));
    }

    @Override
    public SowingVariant variant() {
        return presenter.variant();
    }

    @Override
    public Link address() {
        return addressOf(board);
    }

    /** What a tap puts into a pit: a number of stones, or {@link #TUZ}. */
    public String brush() {
        return brush;
    }

    public void setBrush(String content) {
        brush = content;
    }

    public int store(Side owner) {
        return board.store(owner);
    }

    @Override
    public Side side() {
        return board.toMove();
    }

    @Override
    public void setSide(Side toMove) {
        String position = board.position();
        type(position.substring(0, position.length() - 1) + (toMove == Side.WHITE ? "w" : "b"));
    }

    /** Each row goes into its owner's store. */
    @Override
    public void clear() {
        for (Side owner : Side.values()) {
            for (int pit = 1; pit <= board.pitsPerRow(); pit++) {
                put(new Hole(owner, pit), "0");
            }
        }
    }

    @Override
    public void tap(int number) {
        put(Holes.at(number), brush);
    }

    /** Fills a pit or a store. A pit's stones come from its owner's store first, and a store's from the other store. */
    public void put(Hole hole, String content) {
        Side owner = hole.side();
        int count = content.equals(TUZ) ? 0 : Words.wholeNumber(content);
        int inPits = board.inPlay() + (hole.isStore() ? 0 : count - board.count(hole));
        int spare = Math.max(0, variant().stones() - inPits);
        int ownStore = hole.isStore() ? count : Math.max(0, spare - store(owner.opponent()));
        String own = row(owner, hole, content) + ownStore;
        String other = row(owner.opponent(), hole, content) + Math.max(0, spare - ownStore);
        type((owner == Side.WHITE ? own + " " + other : other + " " + own) + (side() == Side.WHITE ? " w" : " b"));
    }

    /** Takes a whole position. */
    @Override
    protected void read(String text) {
        board = variant().draft(text);
    }

    @Override
    public Phrase objection() {
        try {
            return start().result().isOver() ? Phrase.of("sowing.setUp.over") : Phrase.NONE;
        } catch (InputException wrong) {
            return illegal(wrong);
        }
    }

    @Override
    protected Scene board() {
        return new SowingScene(presenter, board, false);
    }

    @Override
    protected State start() {
        return RuleSet.usual(variant()).from(board.position());
    }

    /** One row's text up to its store, with one pit changed. */
    private String row(Side owner, Hole changed, String content) {
        StringBuilder row = new StringBuilder();
        for (int pit = 1; pit <= board.pitsPerRow(); pit++) {
            Hole hole = new Hole(owner, pit);
            row.append(hole.equals(changed) ? content : board.isTuz(hole) ? TUZ : "" + board.count(hole));
            row.append(pit < board.pitsPerRow() ? ',' : '/');
        }
        return row.toString();
    }
}
