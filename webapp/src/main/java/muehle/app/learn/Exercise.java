package muehle.app.learn;

import muehle.app.board.Badge;
import muehle.app.board.BoardController;
import muehle.app.board.Scene;
import muehle.app.board.Tone;
import muehle.app.board.TurnInput;
import muehle.app.morris.MorrisPresenter;
import muehle.app.port.Scheduler;
import muehle.app.text.Phrase;
import muehle.engine.game.State;
import muehle.engine.learn.Answer;
import muehle.engine.learn.Task;
import muehle.engine.learn.Verdict;
import muehle.engine.nine.NineMensMorris;
import muehle.engine.notation.TurnText;
import muehle.engine.rules.Game;
import muehle.engine.rules.Rules;
import muehle.engine.rules.Turn;
import org.jspecify.annotations.Nullable;

/** The board of a lesson or a puzzle: it takes tries, plays the defence, and shows refutations. */
public final class Exercise implements BoardController {
    private static final int PAUSE_MILLIS = 900;

    private final Scheduler scheduler;
    private final Runnable changed;
    private final TurnInput input = MorrisPresenter.NINE.input(turn -> answer(TurnText.parse(turn)));
    private @Nullable Attempt attempt;
    private @Nullable Runnable cancelPause;
    private Phrase obstacle = Phrase.NONE;

    /** An exercise that calls {@code changed} after each change that the board's own input did not make. */
    Exercise(Scheduler scheduler, Runnable changed) {
        this.scheduler = scheduler;
        this.changed = changed;
    }

    /** One go at a lesson or puzzle. */
    private static final class Attempt {
        private final Coach coach;
        private Task task;
        private int found;
        private int hints;
        private boolean stumbled;

        /** The answer to the last try at the present task. */
        private @Nullable Answer answer;

        Attempt(Coach coach, Task task) {
            this.coach = coach;
            this.task = task;
        }

        void stumble() {
            if (!stumbled) {
                stumbled = true;
                coach.stumbled();
            }
        }
    }

    void pose(Task task, Coach coach) {
        attempt = new Attempt(coach, task);
        ask(task);
        changed.run();
    }

    /** Empties the board, because of an obstacle or, without one, while the data loads. */
    void clear(Phrase reason) {
        attempt = null;
        obstacle = reason;
        endPause();
        input.lock(NineMensMorris.state(Game.start(Rules.STANDARD)));
        changed.run();
    }

    public boolean isPosed() {
        return attempt != null;
    }

    public boolean isSolved() {
        Verdict verdict = verdict();
        return verdict == Verdict.SOLVES || verdict == Verdict.AS_GOOD;
    }

    /** Whether a wrong try stands on the board. */
    public boolean isRefuted() {
        Verdict verdict = verdict();
        return verdict != null && !verdict.isRight() && !input.isOpen();
    }

    /** Takes back a wrong or half-made turn. */
    public void retry() {
        if (attempt != null && (isRefuted() || input.isOpen())) {
            attempt.answer = null;
            ask(attempt.task);
            changed.run();
        }
    }

    /** Points at the stone or the point, and the second time shows the whole turn. */
    public void hint() {
        retry();
        if (attempt != null && input.isOpen()) {
            attempt.hints++;
            attempt.stumble();
            changed.run();
        }
    }

    @Override
    public TurnInput input() {
        return input;
    }

    @Override
    public void tap(int point) {
        if (isRefuted()) {
            retry();
        } else {
            input.tap(point);
        }
    }

    @Override
    public void type(String text) {
        if (isRefuted()) {
            retry();
        }
        input.type(text);
    }

    @Override
    public void cancel() {
        retry();
    }

    @Override
    public Scene scene() {
        Scene scene = input.scene();
        Attempt now = attempt;
        if (now == null) {
            return scene.headline(Phrase.of(obstacle.isNone() ? "learn.loading" : "learn.unavailable"))
                    .sentence(obstacle, Tone.BAD)
                    .thinking(obstacle.isNone());
        }
        scene.seats(now.task.game().position().side(), Phrase.of("seat.you"), Phrase.of("learn.opponent"))
                .headline(now.coach.title())
                .thinking(cancelPause != null);
        if (input.refusal().isNone() && input.completions().isEmpty()) {
            if (now.answer == null) {
                scene.sentence(now.coach.question(now.found), Tone.NEUTRAL);
            } else {
                judge(scene, now, now.answer);
            }
        }
        if (now.hints > 0 && now.answer == null) {
            reveal(scene, now);
        }
        return scene;
    }

    private void judge(Scene scene, Attempt now, Answer answer) {
        Game after = now.task.game().play(answer.turn());
        String line = TurnText.join(answer.line(), ", ");
        Phrase objection = now.found == 0 ? now.coach.objection() : Phrase.NONE;
        Phrase words =
                switch (answer.verdict()) {
                    case SOLVES -> now.coach.praise(after);
                    case CONTINUES -> Phrase.of("learn.right");
                    case AS_GOOD ->
                        Phrase.of("learn.asGood", now.task.intended().turn());
                    case DRAWS -> objection.then(Phrase.of("learn.draws", line));
                    case LOSES -> objection.then(Phrase.of("learn.loses", line));
                    case MISSES -> objection;
                };
        boolean right = answer.verdict().isRight();
        Tone tone = right ? Tone.GOOD : Tone.BAD;
        scene.sentence(words, tone);
        if (isSolved() || isRefuted()) {
            scene.headline(Phrase.of(right ? "learn.solved" : "learn.wrong"));
        }
        State shown = scene.game();
        if (shown != null && shown.length() == after.length()) {
            Phrase spoken = Phrase.of(right ? "learn.point.right" : "learn.point.wrong");
            scene.markLastTurn(new Badge(tone, right ? "✓" : "?", true, spoken));
        }
    }

    private void reveal(Scene scene, Attempt now) {
        Turn turn = now.task.intended().turn();
        String place = "";
        boolean whole = now.hints > 1;
        if (whole) {
            scene.suggest(turn.toString(), Tone.HINT);
        } else {
            place = scene.hintAt(turn.toString());
        }
        if (input.refusal().isNone() && input.completions().isEmpty()) {
            scene.sentence(
                    whole ? Phrase.of("learn.hint.turn", turn) : Phrase.of("learn.hint.point", place), Tone.HINT);
        }
    }

    private void answer(Turn turn) {
        Attempt now = attempt;
        if (now == null) {
            return;
        }
        Answer answer = now.task.answerTo(turn);
        now.answer = answer;
        playOut(now, answer, now.task.game().play(turn), 0);
        if (isSolved()) {
            now.coach.solved(!now.stumbled);
        } else if (!answer.verdict().isRight()) {
            now.stumble();
        }
    }

    /** Shows a game in which {@code played} turns of the answer's line are made, and goes on after a pause. */
    private void playOut(Attempt now, Answer answer, Game game, int played) {
        input.lock(NineMensMorris.state(game));
        Task next = answer.next();
        if (next != null) {
            pause(() -> {
                now.task = next;
                now.found++;
                now.hints = 0;
                now.answer = null;
                ask(next);
            });
        } else if (played < answer.line().size()) {
            pause(() -> playOut(now, answer, game.play(answer.line().get(played)), played + 1));
        } else if (answer.verdict() == Verdict.MISSES) {
            // There is nothing to study, so the stone goes back by itself while the objection stays.
            pause(() -> ask(now.task));
        }
    }

    private void ask(Task task) {
        endPause();
        input.offer(NineMensMorris.state(task.game()));
    }

    private void pause(Runnable then) {
        cancelPause = scheduler.after(PAUSE_MILLIS, () -> {
            cancelPause = null;
            then.run();
            changed.run();
        });
    }

    private void endPause() {
        if (cancelPause != null) {
            cancelPause.run();
            cancelPause = null;
        }
    }

    private @Nullable Verdict verdict() {
        return attempt == null || attempt.answer == null ? null : attempt.answer.verdict();
    }
}
