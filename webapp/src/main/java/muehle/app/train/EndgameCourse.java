package muehle.app.train;

import static muehle.engine.puzzle.EndgameFile.PER_DRILL;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import muehle.app.App;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.port.Resources;
import muehle.app.route.Router;
import muehle.app.route.View;
import muehle.app.text.Phrase;
import muehle.engine.games.nine.NineMensMorris;
import muehle.engine.puzzle.EndgameFile;
import muehle.engine.puzzle.Puzzle;
import org.jspecify.annotations.Nullable;

/** Leads through the endgames of Nine Men's Morris, and keeps the address on the one that is being played. */
public final class EndgameCourse {
    /** The link's parameter: the id of a position or of a drill. */
    private static final String ENDGAME = "endgame";

    private final Router router;
    private final Progress progress;
    private final Consumer<Phrase> notices;
    private final Runnable changed;
    private final Playout playout;
    private final LazyFile<Puzzle> file;
    private int place;
    private boolean open;

    /** A course for which {@code today} gives the player's date, in days since 1970. */
    public EndgameCourse(
            App app,
            Progress progress,
            Resources resources,
            IntSupplier today,
            Consumer<Phrase> notices,
            Runnable changed) {
        this.progress = progress;
        this.notices = notices;
        this.changed = changed;
        router = app.router();
        playout = new Playout(
                app, unaided -> progress.finishEndgame(at(place).id(), unaided, today.getAsInt()), this::remember);
        file = new LazyFile<>(resources, "data/" + EndgameFile.NAME, EndgameFile::parse, playout::clear);
    }

    static Link address(String id) {
        return View.ENDGAMES.link(NineMensMorris.VARIANT).with(ENDGAME, id);
    }

    /** Takes on the present address, or throws an {@link muehle.engine.rules.InputException}. */
    public void follow() {
        Link address = router.address();
        address.choice("game", List.of(Link.DEFAULT_GAME));
        Json memory = router.screenMemory();
        open = true;
        file.whenLoaded(() -> {
            if (!open) {
                return;
            }
            if (!address.has(ENDGAME) && playout.isRunning()) {
                pose(place, playout.game().turns(), playout.wasHelped());
            } else {
                pose(find(address.get(ENDGAME)), memory.texts("turns"), memory.flag("helped"));
            }
        });
    }

    public void close() {
        open = false;
        playout.close();
    }

    public Playout playout() {
        return playout;
    }

    /** Of the position on the board, in the whole course. */
    public int place() {
        return place;
    }

    public Puzzle at(int index) {
        return file.entries().get(index);
    }

    /** Whether a position was played to its goal unaided; null if it has not been played that far. */
    public @Nullable Boolean result(int index) {
        Json results = progress.endgames();
        return results.has(at(index).id()) ? results.flag(at(index).id()) : null;
    }

    public void open(int index) {
        file.whenLoaded(() -> pose(index, List.of(), false));
    }

    public void openDrill(String drill) {
        file.whenLoaded(() -> pose(find(drill), List.of(), false));
    }

    /** Poses the next position that is not done, or else simply the next. */
    public void next() {
        if (playout.isPosed()) {
            open(firstOpen(place + 1, EndgameFile.SIZE));
        }
    }

    /** Takes a turn back, begins a finished game again, or loads what could not be loaded. */
    public void back() {
        if (!playout.isPosed()) {
            file.again();
        } else if (playout.isRunning()) {
            playout.undo();
        } else {
            open(place);
        }
    }

    private int find(String id) {
        for (int index = 0; index < EndgameFile.SIZE; index++) {
            if (EndgameFile.drill(index).equals(id)) {
                return firstOpen(index, PER_DRILL);
            }
            if (at(index).id().equals(id)) {
                return index;
            }
        }
        if (!id.isEmpty()) {
            notices.accept(Phrase.of("learn.noSuchPuzzle"));
        }
        return firstOpen(0, EndgameFile.SIZE);
    }

    /** Among so many positions from a place on, going round; the first of them if all are done. */
    private int firstOpen(int from, int count) {
        Json results = progress.endgames();
        for (int index = from; index < from + count; index++) {
            if (!results.has(at(index % EndgameFile.SIZE).id())) {
                return index % EndgameFile.SIZE;
            }
        }
        return from % EndgameFile.SIZE;
    }

    private void pose(int index, List<String> turns, boolean helped) {
        place = index;
        Phrase chapter = Phrase.of("endgames." + EndgameFile.chapter(index));
        playout.pose(at(index), Phrase.of("learn.step", chapter, index % PER_DRILL + 1, PER_DRILL), turns, helped);
    }

    /** A finished game is not kept, so it begins again after a reload. */
    private void remember() {
        if (open && playout.isPosed()) {
            Json memory = new Json().put("turns", playout.game().turns()).put("helped", playout.wasHelped());
            router.update(address(at(place).id()), playout.isRunning() ? memory : new Json());
        }
        if (open) {
            changed.run();
        }
    }
}
