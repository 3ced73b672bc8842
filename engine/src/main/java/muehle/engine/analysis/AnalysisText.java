package muehle.engine.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muehle.engine.analysis.Review.Verdict;
import muehle.engine.computer.Explanation;
import muehle.engine.computer.TurnValue;
import muehle.engine.notation.Words;

/** The lines that answer {@code assess} and {@code review}, both ways. Readers pass over lines of other kinds. */
public final class AnalysisText {
    private static final String PROVEN = "proven";

    private AnalysisText() {}

    static String line(Hint hint) {
        Explanation why = hint.explanation();
        return ("hint " + hint.turn() + " " + hint.standing().id + " " + why.reason() + " "
                        + String.join(" ", why.details()))
                .trim();
    }

    static void write(List<TurnValue> assessments, Consumer<String> out) {
        for (TurnValue value : assessments) {
            out.accept("turn " + text(Chances.of(value)) + " " + String.join(" ", value.line()));
        }
        out.accept("assessed");
    }

    static void write(Review review, Consumer<String> out) {
        for (Chances chances : review.chances()) {
            out.accept("chances " + text(chances));
        }
        for (Verdict verdict : review.verdicts()) {
            String better = certainty(verdict.proven()) + " " + String.join(" ", verdict.better());
            out.accept("grade " + verdict.grade().id() + (verdict.better().isEmpty() ? "" : " " + better));
        }
        out.accept("reviewed " + review.decidedAt());
    }

    /** Reads the whole answer to {@code assess}. */
    public static List<TurnValue> assessments(List<String> lines) {
        List<TurnValue> assessments = new ArrayList<>();
        for (List<String> words : linesOf("turn ", lines)) {
            Chances chances = chances(words);
            assessments.add(new TurnValue(turns(words, 4), chances.win(), chances.loss(), chances.proven()));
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

    private static List<String> turns(List<String> words, int first) {
        return new ArrayList<>(words.subList(Math.min(first, words.size()), words.size()));
    }

    private static String text(Chances chances) {
        return chances.win() + " " + chances.loss() + " " + certainty(chances.proven());
    }

    private static String certainty(boolean proven) {
        return proven ? PROVEN : "estimate";
    }
}
