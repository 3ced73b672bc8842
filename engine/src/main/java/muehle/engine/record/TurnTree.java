package muehle.engine.record;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muehle.engine.game.State;
import muehle.engine.notation.Words;
import muehle.engine.rules.InputException;

/** A game with any number of side lines, and comments. Side lines may also go on from the game's end. */
public final class TurnTree {
    /** In all lines together. */
    public static final int MOST_TURNS = 5000;

    /** The start, and each turn of the game. */
    private final List<TurnNode> mainLine = new ArrayList<>();

    private int size;
    private int version;

    public TurnTree(State game) {
        for (State state : game.history()) {
            TurnNode node = new TurnNode(mainLine.isEmpty() ? null : end(), state);
            if (node.parent != null) {
                node.parent.children.add(node);
            }
            node.main = true;
            mainLine.add(node);
        }
        size = game.length();
    }

    /** A sheet's tree, or an {@link InputException} if its lines are damaged. */
    public static TurnTree of(Scoresheet sheet) {
        TurnTree tree = new TurnTree(sheet.game());
        sheet.comments().forEach((turns, text) -> tree.at(turns).comment = text);
        LinesText.read(sheet.lines(), tree);
        if (sheet.game().length() == 0) {
            tree.followFirstTurns(tree.end());
        }
        return tree;
    }

    /** The main line. */
    public State game() {
        return end().game();
    }

    /** The main line's node after so many turns, or the nearest one. */
    public TurnNode at(int turns) {
        return mainLine.get(Math.max(0, Math.min(turns, mainLine.size() - 1)));
    }

    public TurnNode end() {
        return mainLine.get(mainLine.size() - 1);
    }

    /** How many turns all lines have together. */
    public int size() {
        return size;
    }

    /** Rises with every change. */
    public int version() {
        return version;
    }

    /** The node after a turn, which begins a side line or lengthens one if it is new; or an {@link InputException}. */
    public TurnNode add(TurnNode from, String turn) {
        TurnNode node = from.by(turn);
        return node != null ? node : add(from, from.game().playIgnoringDraw(turn));
    }

    TurnNode add(TurnNode from, State after) {
        TurnNode node = from.by(after.lastTurn());
        if (node == null) {
            if (size >= MOST_TURNS) {
                throw new InputException(
                        "study.tooLong", "a study has room for {0} turns in all its lines", MOST_TURNS);
            }
            node = new TurnNode(from, after);
            from.children.add(node);
            size++;
            version++;
        }
        return node;
    }

    /** Sets a comment. Its line breaks stay, and any other run of white space becomes one space. */
    public void comment(TurnNode node, String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            if (end == text.length() || text.charAt(end) == '\n') {
                lines.add(String.join(" ", Words.split(text.substring(start, end))));
                start = end + 1;
            }
        }
        node.comment = String.join("\n", lines).trim();
        version++;
    }

    /** Whether the main line and its comments are all that the tree holds. */
    boolean isPlain() {
        return size == game().length() && mainLine.stream().allMatch(node -> node.marks.isEmpty());
    }

    /** Whether a turn's line branches from a side line, which {@link #promote} would put it ahead of. */
    public boolean isNested(TurnNode node) {
        return !branchOf(node).before().main;
    }

    /** Puts a turn's line ahead of the one from which it branches. */
    public void promote(TurnNode node) {
        if (isNested(node)) {
            putFirst(branchOf(node));
        } else if (!node.main) {
            makeMain(node);
        }
    }

    /** Makes the line through a turn the game. */
    public void makeMain(TurnNode node) {
        TurnNode fork = node.fork();
        for (TurnNode step = node; !step.main; step = step.before()) {
            putFirst(step);
        }
        followFirstTurns(fork);
    }

    /** Removes a turn and all that follows it. In the main line, its first alternative takes its place. */
    public void delete(TurnNode node) {
        if (node.parent == null) {
            return;
        }
        node.parent.children.remove(node);
        List<TurnNode> gone = new ArrayList<>(List.of(node));
        for (int i = 0; i < gone.size(); i++) {
            gone.addAll(gone.get(i).children);
        }
        size -= gone.size();
        version++;
        if (node.main) {
            followFirstTurns(node.parent);
        }
    }

    /** The main line's comments, as a {@link Scoresheet} has them. */
    public Map<Integer, String> comments() {
        Map<Integer, String> comments = new LinkedHashMap<>();
        for (TurnNode node : mainLine) {
            if (!node.comment.isEmpty()) {
                comments.put(node.game().length(), node.comment);
            }
        }
        return comments;
    }

    /** The side lines, comments and marks as one word, which needs no escaping in a link. Empty if there are none. */
    public String lines() {
        return LinesText.write(this);
    }

    /** The first turn of the line that a turn belongs to. */
    private static TurnNode branchOf(TurnNode node) {
        TurnNode first = node;
        while (first.parent != null
                && !first.parent.main
                && first.parent.after().equals(first)) {
            first = first.parent;
        }
        return first;
    }

    private void putFirst(TurnNode node) {
        node.before().children.remove(node);
        node.before().children.add(0, node);
        version++;
    }

    private void followFirstTurns(TurnNode fork) {
        while (!end().equals(fork)) {
            mainLine.remove(mainLine.size() - 1).main = false;
        }
        while (!end().children.isEmpty()) {
            mainLine.add(end().children.get(0));
            end().main = true;
        }
    }
}
