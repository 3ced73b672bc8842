package muehle.app.study;

import java.util.Arrays;
import muehle.app.board.Narrator;
import muehle.app.board.Note;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.board.TurnInput;
import muehle.app.text.Phrase;
import muehle.engine.analysis.Chances;
import muehle.engine.analysis.Grade;
import muehle.engine.analysis.Review;
import muehle.engine.analysis.Review.Verdict;
import muehle.engine.computer.TurnValue;
import muehle.engine.notation.TurnText;
import muehle.engine.rules.Board;
import muehle.engine.rules.Game;
import muehle.engine.rules.Position;
import muehle.engine.rules.Side;
import muehle.engine.rules.Turn;

/** What the analysis board shows: the review's criticism of the last turn, or else the value of each next one. */
final class AnalysisScenes {
    private AnalysisScenes() {}

    static Scene describe(Analysis analysis) {
        TurnInput input = analysis.input();
        Subject subject = analysis.subject();
        Side near = subject.side();
        Scene scene = input.scene().seats(near, subject.name(near), subject.name(near.opponent()));
        Game shown = analysis.explorer().shown();
        boolean idle = !input.isHalfMade() && input.refusal().isNone();
        Verdict verdict = analysis.criticism();
        Turn last = shown.lastTurn();
        if (idle && verdict != null && last != null) {
            Review review = analysis.review();
            return criticise(scene, shown, last, verdict, review != null && review.decidedAt() == shown.length());
        }
        markTurns(scene, analysis, shown);
        Evaluation evaluation = analysis.evaluation();
        if (idle && !evaluation.turns().isEmpty()) {
            Chances chances = Chances.ofBest(evaluation.turns());
            scene.sentence(Verdicts.ofPosition(chances, shown.position().side()), Tone.NEUTRAL);
        } else if (idle && (evaluation.isBusy() || !evaluation.trouble().isNone())) {
            // Usually nothing, for the moment until the values come: a prompt would only flicker.
            scene.sentence(evaluation.trouble(), evaluation.isBusy() ? Tone.NEUTRAL : Tone.BAD);
        }
        return scene;
    }

    private static Scene criticise(Scene scene, Game shown, Turn played, Verdict verdict, boolean decisive) {
        Grade grade = verdict.grade();
        Turn better = TurnText.parse(verdict.better().get(0));
        Phrase mover = Narrator.colour(shown.position().side().opponent());
        String certainty = grade == Grade.RISKY ? "" : Verdicts.certainty(verdict.proven());
        Phrase words = Phrase.of("verdict." + grade.id() + certainty, mover, better.toString());
        return scene.suggest(better, Tone.GOOD)
                .add(new Note(played.to(), Tone.BAD, Verdicts.sign(grade), verdict.proven(), Verdicts.name(grade)))
                .headline(Phrase.join(" · ", Arrays.asList(Verdicts.lastTurn(shown), Verdicts.name(grade))))
                .sentence(
                        words.then(decisive && grade.isMistake() ? Phrase.of("verdict.decisive") : Phrase.NONE),
                        Tone.NEUTRAL);
    }

    /** Marks each choice that the next tap has with the best turn that it can lead to. */
    private static void markTurns(Scene scene, Analysis analysis, Game shown) {
        Position position = shown.position();
        Turn mill = analysis.input().millMove();
        int selected = analysis.input().selected();
        boolean flies = position.flies(position.side(), shown.rules());
        TurnValue[] best = new TurnValue[Board.POINTS * Board.POINTS];
        boolean[] doubted = new boolean[best.length];
        for (TurnValue value : analysis.evaluation().turns()) {
            Turn turn = TurnText.parse(value.turn());
            int place = -1;
            if (mill != null) {
                place = turn.from() == mill.from() && turn.to() == mill.to() ? on(turn.taken()) : -1;
            } else if (turn.from() == selected) {
                place = on(turn.to());
            } else if (selected == Turn.NONE) {
                place = flies ? on(turn.from()) : turn.from() * Board.POINTS + turn.to();
            }
            if (place >= 0) {
                best[place] = best[place] == null ? value : best[place];
                doubted[place] |= !value.proven();
            }
        }
        for (int place = 0; place < best.length; place++) {
            if (best[place] != null) {
                scene.add(note(place / Board.POINTS, place % Board.POINTS, best[place], doubted[place]));
            }
        }
    }

    /** A place is a pair of points: the link between them, or one point named twice. */
    private static int on(int point) {
        return point * Board.POINTS + point;
    }

    private static Note note(int point, int towards, TurnValue best, boolean doubted) {
        // Where one mark stands for several turns, an estimated one might be better than the proven best.
        boolean proven = best.proven() && (!doubted || best.win() == TurnValue.CERTAIN);
        Chances chances = new Chances(best.win(), best.loss(), proven);
        Phrase spoken = Phrase.of("value.spoken", best.turn(), Verdicts.ofTurn(chances));
        int link = towards == point ? Turn.NONE : towards;
        return new Note(point, Verdicts.tone(chances), Verdicts.sign(chances), proven, spoken, link);
    }
}
