package muehle.app.study;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import muehle.app.Rig;
import muehle.app.play.Opponent;
import muehle.engine.notation.Words;
import muehle.engine.rules.Side;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SetUpTest {
    private final StudyRig tab = new StudyRig(Rig.open("opponent=human"));
    private final SetUp setUp = tab.study.setUp();

    @BeforeEach
    void clear() {
        setUp.clear();
    }

    private void put(Side colour, String points) {
        setUp.setBrush(colour);
        Words.split(points).forEach(setUp::type);
    }

    private String sentence() {
        return Rig.say(setUp.scene().sentence());
    }

    @Test
    void aPositionIsSetUpAndPlayedOnAgainstAnyLevel() {
        put(Side.WHITE, "c3 e5 b2 a1 a1 D1");
        put(Side.BLACK, "a7 d7 g4 d1");
        setUp.setFlying(false);
        assertTrue(tab.study.finishSetUp());
        tab.study.playOn(Opponent.HARD, Side.WHITE);
        assertEquals(StudyRig.THREATENED, tab.rig.position());
        assertEquals(Opponent.HARD, tab.rig.play.match().opponent());
        assertFalse(tab.rig.play.match().game().rules().flying());
    }

    @Test
    void eachFaultHasItsReason() {
        put(Side.WHITE, "a7 d7 g7 a4");
        assertEquals("Black needs at least three stones, on the board or in hand.", sentence());
        put(Side.BLACK, "d6 g4 b4 a1");
        assertEquals("White is shut in and cannot move.", sentence());
        setUp.setHand(Side.WHITE, 2);
        assertTrue(sentence().startsWith("With White to move both hands hold as many stones"));
        setUp.setHand(Side.WHITE, 6);
        assertEquals("Not a legal position: White has more than nine stones.", sentence());
        assertFalse(tab.study.finishSetUp());
    }

    @Test
    void aWholePositionCanBeTyped() {
        setUp.type("WWW w 0 0");
        assertTrue(sentence().contains("24"), sentence());
        setUp.type(StudyRig.THREATENED);
        assertTrue(setUp.objection().isNone());
    }
}
