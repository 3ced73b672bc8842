package muehle.browser.study;

import java.util.List;
import muehle.app.board.Narrator;
import muehle.app.engine.EngineQuery;
import muehle.app.study.Analysis;
import muehle.app.text.Phrase;
import muehle.browser.board.Announcer;
import muehle.browser.dom.El;
import muehle.browser.dom.Ui;
import muehle.engine.analysis.Grade;
import muehle.engine.analysis.Review;
import muehle.engine.pgn.MoveNumber;
import muehle.engine.rules.Side;

/** The button that starts a review, then its progress, then its graph and sums. */
final class ReviewCard {
    private final Announcer announcer;
    private final Ui ui;
    private final Analysis analysis;
    private final El state = El.of("p", "note").attr("aria-live", "polite");
    private final El progress = El.of("progress").attr("max", "100");

    /** Starts and cancels, so that the focus stays on it. */
    private final El button;

    private final Graph graph;
    private final El sums = El.div("sums");
    private final El card;
    private boolean drawn;

    ReviewCard(Ui ui, Announcer announcer, Analysis analysis) {
        this.ui = ui;
        this.announcer = announcer;
        this.analysis = analysis;
        graph = new Graph(ui.texts(), turns -> analysis.show(turns, false));
        button = ui.button("review.start", () -> {
            if (analysis.reviewing().isBusy()) {
                analysis.cancelReview();
            } else {
                analysis.startReview(true);
            }
        });
        progress.attr("aria-label", ui.texts().get("review.title"));
        card = El.div("card review", El.div("review-state", state, progress), button, graph.element(), sums);
    }

    El element() {
        return card;
    }

    void update() {
        EngineQuery reviewing = analysis.reviewing();
        Review review = analysis.review();
        boolean running = reviewing.isBusy();
        boolean buttonHadFocus = button.contains(El.focused());
        card.shown(analysis.explorer().game().length() > 0)
                .attr("data-review", running ? "running" : review == null ? "none" : "done");
        state.text(ui.texts().say(reviewing.state("review.running")));
        progress.shown(running).attr("value", "" + reviewing.percent());
        button.text(ui.texts().get(running ? "dialog.cancel" : "review.start"))
                .attr("data-action", running ? "cancel-review" : "review")
                .flag("primary", !running)
                .shown(review == null);
        graph.element().shown(review != null);
        sums.shown(review != null);
        if (review == null) {
            drawn = false;
            return;
        }
        if (!drawn) {
            drawn = true;
            graph.draw(review, analysis.decidedAt());
            sum(review);
            announcer.say(Phrase.of("review.done"));
        }
        int shown = analysis.explorer().shown().length();
        graph.point(
                review, analysis.explorer().isOnSideLine() ? analysis.explorer().fork() : shown);
        if (buttonHadFocus) {
            graph.element().focusInPlace();
        }
    }

    private void sum(Review review) {
        List<MoveNumber> numbers = MoveNumber.all(analysis.explorer().game());
        sums.set();
        for (Side side : Side.values()) {
            El row = El.of("p", "tally", El.of("i", "lamp").attr("data-side", Narrator.key(side)))
                    .add(El.of("span", "unseen").text(ui.texts().say(Narrator.colour(side))));
            for (Grade grade : new Grade[] {Grade.LOSING, Grade.MISSED_WIN, Grade.RISKY}) {
                int count = 0;
                for (int i = 0; i < review.verdicts().size(); i++) {
                    count += numbers.get(i).side() == side
                                    && review.verdicts().get(i).grade() == grade
                            ? 1
                            : 0;
                }
                row.add(El.of(
                        "span",
                        count == 0 ? "none" : "",
                        Graph.sign(ui.texts(), grade),
                        El.of("span").text(" " + count)));
            }
            sums.add(row);
        }
    }
}
