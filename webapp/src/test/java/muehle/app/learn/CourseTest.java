package muehle.app.learn;

import static muehle.app.learn.LearnRig.status;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import muehle.app.MemoryValues;
import muehle.engine.learn.Answer;
import muehle.engine.learn.Lesson;
import org.junit.jupiter.api.Test;

class CourseTest {
    private final LearnRig tab = new LearnRig(new MemoryValues());
    private final Course course = tab.course;
    private final Exercise board = course.exercise();

    private void open(String id) {
        course.open(id);
        tab.settle();
    }

    @Test
    void leadsThroughRulesAndStrategyAndInvitesToPlayAfterEach() {
        course.resume();
        tab.settle();
        List<String> invitations = new ArrayList<>();
        for (Lesson lesson : course.lessons()) {
            tab.solve(board, lesson.task());
            assertTrue(board.isSolved() && tab.progress.hasFinished(lesson.id()), lesson.id());
            if (course.invitesToPlay()) {
                invitations.add(lesson.id());
            }
            course.next();
        }
        assertEquals(12, course.lessons().size());
        assertEquals(List.of("draws", "fourth"), invitations);
    }

    @Test
    void everyTryInEveryLessonIsAnsweredInWords() {
        open("placing");
        for (Lesson lesson : course.lessons()) {
            for (Answer answer : lesson.task().answers()) {
                open(lesson.id());
                String before = status(board);
                board.type(answer.turn().toString());
                tab.settle();
                assertFalse(
                        status(board).equals(before) || (before + status(board)).contains("lesson."), status(board));
            }
        }
    }

    @Test
    void aMissedMillIsExplainedAndTakenBack() {
        open("mill");
        board.type("a1");
        assertTrue(status(board).startsWith("Not that one | That is not three on one line."));
        tab.settle();
        assertTrue(board.input().isOpen() && status(board).contains("not three on one line"));
        assertFalse(tab.progress.hasFinished("mill"));
    }

    @Test
    void aProtectedStoneIsRefusedWithTheReason() {
        open("protected");
        board.type("g7");
        board.type("d2");
        assertTrue(status(board).contains("in a mill"), status(board));
        board.type("c5");
        assertTrue(board.isSolved());
    }

    @Test
    void aLaterVisitGoesOnWhereTheLastStopped() {
        assertTrue(tab.progress.isNewcomer());
        open("placing");
        board.type("d2");
        LearnRig later = new LearnRig(tab.rig.storage);
        later.course.resume();
        later.settle();
        assertEquals(1, later.course.current());
        assertFalse(later.progress.isNewcomer());
    }

    @Test
    void anUnknownLessonIsToldAndAnotherOpens() {
        open("<b>");
        assertEquals(1, tab.rig.notices.size());
        assertTrue(board.input().isOpen());
    }
}
