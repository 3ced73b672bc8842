package muehle.app.train;

import java.util.List;
import muehle.app.text.Phrase;
import muehle.engine.game.BoardAnnotation;
import muehle.engine.game.State;
import muehle.engine.puzzle.Answer;
import muehle.engine.puzzle.Task;
import muehle.engine.puzzle.Verdict;

/** Words a lesson. */
class LessonCoach implements Coach {
    final String id;

    LessonCoach(String id) {
        this.id = id;
    }

    @Override
    public Phrase title() {
        return say("title");
    }

    @Override
    public Phrase idea() {
        return say("idea");
    }

    @Override
    public List<BoardAnnotation> figures(State shown, boolean inExample) {
        return Mills.of(shown, inExample);
    }

    @Override
    public Phrase question(int found) {
        return say(found == 0 ? "task" : "more");
    }

    @Override
    public Phrase objection(Task task, Answer wrong, int found) {
        return found == 0 || wrong.verdict() == Verdict.MISSES ? say("why") : Phrase.NONE;
    }

    @Override
    public Phrase praise(State end) {
        return say("done");
    }

    private Phrase say(String part) {
        return Phrase.of("lesson." + id + "." + part);
    }
}
