package muehle.engine.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.engine.analysis.Review.Verdict;
import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;
import muehle.engine.rules.Turn;
import muehle.engine.search.Assessment;

/** The lines that answer {@code assess} and {@code review}, both ways. Readers pass over lines of other kinds. */
public final class AnalysisText {
    private static final String PROVEN = "proven";

    private AnalysisText() {}

    static void write(List<Assessment> assessments, Consumer<String> out) {
        for (Assessment assessment : assessments) {
            out.accept("turn " + text(Chances.of(assessment)) + " " + TurnText.join(assessment.line(), " "));
        }
        out.accept("assessed");
    }

    static void write(Review review, Consumer<String> out) {
        for (Chances chances : review.chances()) {
            out.accept("chances " + text(chances));
        }
        for (Verdict verdict : review.verdicts()) {
            String better = certainty(verdict.proven()) + " " + TurnText.join(verdict.better(), " ");
            out.accept("grade " + verdict.grade().id() + (verdict.better().isEmpty() ? "" : " " + better));
        }
        out.accept("reviewed " + review.decidedAt());
    }

    /** Reads the whole answer to {@code assess}. */
    public static List<Assessment> assessments(List<String> lines) {
        List<Assessment> assessments = new ArrayList<>();
        for (List<String> words : linesOf("turn ", lines)) {
            Chances chances = chances(words);
            assessments.add(new Assessment(turns(words, 4), chances.win(), chances.loss(), chances.proven()));
        }
        return assessments;
    }

    /** Reads the whole answer to {@code review}. */
    public static Review review(List<String> lines) {
        List<Chances> chances = new ArrayList<>();
        for (List<String> words : linesOf("chances ", lines)) {
            chances.add(chances(words));
        }
        List<Verdict> verdicts = new ArrayList<>();
        for (List<String> words : linesOf("grade ", lines)) {
            for (Grade grade : Grade.values()) {
                if (grade.id().equals(words.get(1))) {
                    verdicts.add(new Verdict(grade, words.contains(PROVEN), turns(words, 3)));
                }
            }
        }
        List<String> last = Words.split(lines.get(lines.size() - 1));
        return new Review(chances, verdicts, Words.wholeNumber(last.get(1)));
    }

    private static List<List<String>> linesOf(String start, List<String> lines) {
        List<List<String>> found = new ArrayList<>();
        for (String line : lines) {
            if (line.startsWith(start)) {
                found.add(Words.split(line));
            }
        }
        return found;
    }

    private static Chances chances(List<String> words) {
        return new Chances(Words.wholeNumber(words.get(1)), Words.wholeNumber(words.get(2)), words.contains(PROVEN));
    }

    private static List<Turn> turns(List<String> words, int first) {
        List<Turn> turns = new ArrayList<>();
        for (int i = first; i < words.size(); i++) {
            turns.add(TurnText.parse(words.get(i)));
        }
        return turns;
    }

    private static String text(Chances chances) {
        return chances.win() + " " + chances.loss() + " " + certainty(chances.proven());
    }

    private static String certainty(boolean proven) {
        return proven ? PROVEN : "estimate";
    }
}
