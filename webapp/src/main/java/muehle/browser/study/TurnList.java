package muehle.browser.study;

import java.util.ArrayList;
import java.util.List;
import muehle.app.study.Analysis;
import muehle.app.study.Explorer;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.engine.analysis.Grade;
import muehle.engine.analysis.Review;
import muehle.engine.game.State;
import muehle.engine.pgn.MoveNumber;
import muehle.engine.rules.Side;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The game's turns with their grades, comments and side line. It is one tab stop; the arrow keys move within it. */
final class TurnList {
    private final Ui ui;
    private final Analysis analysis;
    private final El list;
    private final List<El> gameButtons = new ArrayList<>();
    private final List<El> sideButtons = new ArrayList<>();
    private El current;
    private @Nullable State drawnGame;
    private @Nullable State drawnSideLine;
    private boolean drawnGrades;

    TurnList(Ui ui, Analysis analysis) {
        this.ui = ui;
        this.analysis = analysis;
        list = El.div("moves turn-list")
                .attr("role", "group")
                .attr("aria-label", ui.texts().get("moves.label"));
        current = list;
    }

    El element() {
        return list;
    }

    void update() {
        Explorer explorer = analysis.explorer();
        Review review = analysis.review();
        boolean hadFocus = list.contains(El.focused());
        State sideLine = explorer.sideLine();
        if (!explorer.game().equals(drawnGame)
                || (sideLine == null ? drawnSideLine != null : !sideLine.equals(drawnSideLine))
                || drawnGrades != (review != null)) {
            drawnGame = explorer.game();
            drawnSideLine = sideLine;
            drawnGrades = review != null;
            draw(explorer, review);
        }
        int shown = explorer.shown().length();
        El next = list;
        if (shown > 0) {
            next = explorer.isOnSideLine() ? sideButtons.get(shown - explorer.fork() - 1) : gameButtons.get(shown - 1);
        }
        current.attr("aria-current", "").attr("tabindex", "-1");
        next.attr("aria-current", shown > 0 ? "step" : "").attr("tabindex", "0");
        if (!next.equals(current)) {
            current = next;
            Window.requestAnimationFrame(time -> reveal(list.node(), current.node()));
        }
        if (hadFocus) {
            next.focusInPlace();
        }
    }

    private void draw(Explorer explorer, @Nullable Review review) {
        List<MoveNumber> turns = MoveNumber.all(explorer.game());
        List<State> states = explorer.game().history();
        gameButtons.clear();
        list.set();
        if (turns.isEmpty()) {
            list.add(ui.text("p", "analysis.noTurns"));
        }
        boolean interrupted = true;
        comment(0);
        for (int i = 0; i < turns.size(); i++) {
            boolean black = turns.get(i).side() == Side.BLACK;
            if (!black || interrupted || turns.get(i).extra()) {
                list.add(El.of("span", "number")
                        .text(
                                turns.get(i).extra() && !interrupted
                                        ? ""
                                        : turns.get(i).text()));
            }
            El button = button(states.get(i + 1).writtenTurn(), i + 1, false).flag("black", black);
            if (review != null && review.verdicts().get(i).grade() != Grade.OK) {
                button.add(Graph.sign(ui.texts(), review.verdicts().get(i).grade()));
            }
            gameButtons.add(button);
            list.add(button);
            interrupted = comment(i + 1);
            interrupted |= i == explorer.fork() && sideLine(explorer);
        }
        if (explorer.fork() == turns.size()) {
            sideLine(explorer);
        }
    }

    private boolean comment(int turns) {
        String comment = analysis.studied().sheet().comments().get(turns);
        if (comment != null) {
            list.add(El.of("p").text(comment));
        }
        return comment != null;
    }

    private boolean sideLine(Explorer explorer) {
        State line = explorer.sideLine();
        if (line == null) {
            return false;
        }
        El row = El.div("side-line")
                .attr("role", "group")
                .attr("aria-label", ui.texts().get("analysis.sideLine"));
        List<MoveNumber> turns = MoveNumber.all(line);
        List<State> states = line.history();
        sideButtons.clear();
        for (int i = explorer.fork(); i < turns.size(); i++) {
            boolean numbered = i == explorer.fork()
                    || (turns.get(i).side() == Side.WHITE && !turns.get(i).extra());
            El button = button(
                    (numbered ? turns.get(i).text() + " " : "")
                            + states.get(i + 1).writtenTurn(),
                    i + 1,
                    true);
            sideButtons.add(button);
            row.add(button);
        }
        list.add(row);
        return true;
    }

    private El button(String label, int turns, boolean aside) {
        return El.of("button")
                .attr("type", "button")
                .attr("tabindex", "-1")
                .text(label)
                .onClick(() -> analysis.show(turns, aside));
    }

    /** Scrolls the list alone, never the page. */
    @JSBody(
            params = {"list", "item"},
            script =
                    "list.scrollTop = item === list ? 0 : item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;")
    private static native void reveal(HTMLElement list, HTMLElement item);
}
