package muehle.engine.game;

import java.util.List;
import java.util.function.Function;
import muehle.engine.search.Clock;
import muehle.engine.search.Level;

/**
 * One of the games, such as Nine Men's Morris or Mangala. It describes itself completely, so that no other code has to
 * tell games apart. {@link RuleSet} is the way to begin one.
 */
public interface Variant {
    /** The game's name in links, storage and the protocol. */
    String id();

    /** The English name, as the PGN tag {@code Variant} has it. */
    String name();

    /** The other names by which records call it. Case, accents, spaces and signs do not count. */
    default List<String> aliases() {
        return List.of();
    }

    /** The number that stands for the game in a move link. It never changes, since links are kept. */
    int linkNumber();

    /** The kind of board that shows it: {@code morris} or {@code sowing}. */
    String boardType();

    /** The prefix of the translations that it shares with similar games; its own have its id as their prefix. */
    default String textGroup() {
        return boardType();
    }

    /** The rules that players may choose. */
    List<Option> options();

    /** The value that one of its options has unless a player chooses another. */
    default String usual(Option option) {
        return option.choices().get(0);
    }

    /** The text of the usual start. */
    String startPosition();

    /** A game that begins at a position, or an {@code InputException} that says what is wrong with its text. */
    State begin(RuleSet rules, String position);

    /** How many sets make a match, or 0 if the game is not played in sets. */
    default int sets() {
        return 0;
    }

    /** Whether {@code static/data} has a file of its puzzles. */
    default boolean hasPuzzles() {
        return false;
    }

    /** How many of its lessons teach the rules. Any after them are about strategy. */
    default int ruleLessons() {
        return Integer.MAX_VALUE;
    }

    /** How many turns from the usual start can lose for reasons that no person could see. */
    default int unforeseeableTurns() {
        return 0;
    }

    /** The strengths of the adaptive opponent. */
    Ladder ladder();

    /**
     * Every level and the analysis. The page never calls this, which keeps the searches out of its bundle.
     *
     * @param files gives an unpacked file of {@code static/data} by its name when that is first needed, or throws an
     *     {@code InputException} that says why it cannot
     */
    GameEngine engine(Clock clock, Function<String, byte[]> files);

    /** The worker that plays a level in the browser. Master's also serves hints, review and analysis. */
    WorkerSpec worker(RuleSet rules, Level level);

    /** The files that Unbeatable needs besides Master's; none if the game has no such level. */
    default List<String> proofFiles() {
        return List.of();
    }

    default boolean hasProof() {
        return !proofFiles().isEmpty();
    }

    /** Whether Unbeatable's proof covers a game with these rules and this start. Elsewhere Master plays. */
    default boolean proofHolds(State game) {
        return false;
    }

    /** The value of the PGN tag {@code FEN}. */
    default String fen(State start) {
        return start.exactPosition();
    }

    /** The turn that led to a state, as PGN has it. */
    default String pgnTurn(State after) {
        return after.writtenTurn();
    }

    /** Whether other programs would expect another notation under this value of the PGN tag {@code Site}. */
    default boolean isMisleadingSite(String site) {
        return false;
    }
}
