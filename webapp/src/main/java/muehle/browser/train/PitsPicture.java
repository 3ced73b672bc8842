package muehle.browser.train;

import java.util.ArrayList;
import java.util.List;
import muehle.browser.dom.El;
import muehle.engine.games.sowing.Capture;
import muehle.engine.games.sowing.Hole;
import muehle.engine.games.sowing.Sowing;
import muehle.engine.games.sowing.SowingState;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;

/** A sowing board before an example's first turn, and below it after the last: where stones fell, and what was won. */
final class PitsPicture {
    private static final int STEP = 40;
    private static final int RADIUS = 17;
    private static final int HEIGHT = 92;
    private static final int GAP = 22;

    private final Drawing drawing;
    private final int pits;
    private final int width;

    private PitsPicture(int pits) {
        this.pits = pits;
        width = STEP * (pits + 2) + 20;
        drawing = new Drawing("pits", width, 2 * HEIGHT + GAP);
    }

    static El of(SowingState game) {
        PitsPicture picture = new PitsPicture(game.pitsPerRow());
        picture.board((SowingState) game.upTo(0), 0);
        picture.board(game, HEIGHT + GAP);
        picture.drawing.arrow(picture.width / 2, HEIGHT + 2, picture.width / 2, HEIGHT + GAP, 2);
        Sowing first = ((SowingState) game.upTo(1)).lastSowing();
        if (first != null) {
            picture.drawing.disc("ring", picture.x(first.source()), y(first.source()), RADIUS + 1);
        }
        return picture.drawing.element();
    }

    /** One board, with the pits' numbers and the names of the rows. */
    static El labelled(SowingState game, String white, String black) {
        PitsPicture picture = new PitsPicture(game.pitsPerRow());
        picture.board((SowingState) game.withoutHistory(), STEP);
        for (Side side : Side.values()) {
            boolean below = side == Side.WHITE;
            int middle = STEP + HEIGHT / 2;
            for (int pit = 1; pit <= picture.pits; pit++) {
                picture.drawing.text("label", picture.x(new Hole(side, pit)), middle + (below ? 50 : -50), "" + pit);
            }
            picture.drawing.text("label", picture.width / 2, middle + (below ? 72 : -72), below ? white : black);
        }
        return picture.drawing.element().attr("viewBox", "0 0 " + picture.width + " " + (HEIGHT + 2 * STEP));
    }

    private void board(SowingState game, int top) {
        Sowing sowing = game.lastSowing();
        for (Side side : Side.values()) {
            List<Hole> places = new ArrayList<>(List.of(Hole.store(side)));
            for (int pit = 1; pit <= pits; pit++) {
                places.add(new Hole(side, pit));
            }
            for (Hole place : places) {
                int y = top + y(place);
                String look = game.isTuz(place) || isWon(sowing, place)
                        ? "won"
                        : sowing != null && sowing.drops().contains(place) ? "sown" : "";
                drawing.disc("hollow " + look, x(place), y, place.isStore() ? RADIUS + 3 : RADIUS);
                drawing.text(look, x(place), y, game.isTuz(place) ? "★" : "" + game.count(place));
            }
        }
    }

    private static boolean isWon(@Nullable Sowing sowing, Hole place) {
        List<Capture> hauls = new ArrayList<>();
        if (sowing != null) {
            hauls.addAll(sowing.captures());
            hauls.addAll(sowing.sweep());
        }
        hauls.removeIf(haul -> !haul.from().equals(place));
        return !hauls.isEmpty();
    }

    /** White sows from left to right, towards the store on the right. */
    private int x(Hole place) {
        int along = place.isStore() ? width - 25 : 30 + STEP * place.pit();
        return place.side() == Side.WHITE ? along : width - along;
    }

    private static int y(Hole place) {
        return HEIGHT / 2 + (place.isStore() ? 0 : place.side() == Side.WHITE ? STEP / 2 : -STEP / 2);
    }
}
