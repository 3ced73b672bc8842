package muehle.app.study;

import java.util.Arrays;
import java.util.List;
import muehle.app.board.Badge;
import muehle.app.board.Narrator;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.board.TurnInput;
import muehle.app.text.Phrase;
import muehle.engine.analysis.Chances;
import muehle.engine.analysis.Grade;
import muehle.engine.analysis.Review.Verdict;
import muehle.engine.computer.TurnValue;
import muehle.engine.game.State;

/** What the analysis board shows: the review's criticism of the last turn, or else the value of each next one. */
final class AnalysisScenes {
    private AnalysisScenes() {}

    static Scene describe(Analysis analysis) {
        TurnInput input = analysis.input();
        StudiedGame studied = analysis.studied();
        Scene scene = studied.seat(input.scene());
        State shown = analysis.explorer().shown();
        boolean idle = !input.isHalfMade() && input.refusal().isNone();
        boolean ends =
                idle && shown.equals(studied.game()) && studied.sheet().result().isOver();
        if (ends) {
            scene.end(studied.sheet().result());
        }
        Verdict verdict = analysis.criticism();
        if (idle && verdict != null) {
            return criticise(scene, shown, verdict, analysis.decidedAt() == shown.length());
        }
        Evaluation evaluation = analysis.evaluation();
        scene.markChoices(evaluation.turns(), AnalysisScenes::badge);
        Phrase ending = ends ? scene.sentence() : Phrase.NONE;
        if (idle && !evaluation.turns().isEmpty()) {
            scene.sentence(
                    ending.then(Verdicts.ofPosition(Chances.ofBest(evaluation.turns()), shown.toMove())), Tone.NEUTRAL);
        } else if (idle && (evaluation.isBusy() || !evaluation.trouble().isNone())) {
            // Usually nothing, for the moment until the values come: a prompt would only flicker.
            scene.sentence(ending.then(evaluation.trouble()), evaluation.isBusy() ? Tone.NEUTRAL : Tone.BAD);
        }
        return scene;
    }

    private static Scene criticise(Scene scene, State shown, Verdict verdict, boolean decisive) {
        Grade grade = verdict.grade();
        String better = verdict.better().get(0);
        String certainty = grade == Grade.RISKY ? "" : Verdicts.certainty(verdict.proven());
        Phrase words = Phrase.of("verdict." + grade.id() + certainty, Narrator.colour(shown.lastMover()), better);
        return scene.suggestInstead(better, Tone.GOOD)
                .markLastTurn(new Badge(Tone.BAD, Verdicts.sign(grade), verdict.proven(), Verdicts.name(grade)))
                .headline(Phrase.join(" · ", Arrays.asList(Verdicts.lastTurn(shown), Verdicts.name(grade))))
                .sentence(
                        words.then(decisive && grade.isMistake() ? Phrase.of("verdict.decisive") : Phrase.NONE),
                        Tone.NEUTRAL);
    }

    /** Where one badge stands for several turns, it is proven only if no estimated one might be better. */
    private static Badge badge(List<TurnValue> turns) {
        Chances chances = Chances.ofBest(turns);
        Phrase spoken = Phrase.of("value.spoken", turns.get(0).turn(), Verdicts.ofTurn(chances));
        return new Badge(Verdicts.tone(chances), Verdicts.sign(chances), chances.proven(), spoken);
    }
}
