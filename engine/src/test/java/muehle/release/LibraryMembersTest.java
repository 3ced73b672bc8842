package muehle.release;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import muehle.engine.full.FullEngine;
import muehle.engine.protocol.Inbox;
import muehle.engine.protocol.Protocol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the library's page showed in release 1.0.0 keeps its names. {@code LibraryIT} runs its examples. */
class LibraryMembersTest {
    @ParameterizedTest
    @CsvSource({
        "rules, Game Position Turn Rules Side Outcome Board InputException",
        "notation, TurnText PositionText",
        "record, RecordReader RecordEntry GameRecord Pgn",
        "classic, ClassicLevels",
        "search, Player Limits Report Score Clock Dice",
        "protocol, Protocol Inbox",
        "full, FullEngine Lineup"
    })
    void theListedTypesArePublic(String subpackage, String types) throws ClassNotFoundException {
        for (String type : types.split(" ", -1)) {
            assertTrue(
                    Modifier.isPublic(Class.forName("muehle.engine." + subpackage + "." + type)
                            .getModifiers()),
                    type);
        }
    }

    @Test
    void everyWayToMakeAnEngineAnswers() {
        List<String> answers = new ArrayList<>();
        Inbox inbox = new Inbox(() -> 0, index -> null);
        Supplier<byte[]> noData = () -> new byte[0];
        for (Protocol engine : List.of(
                Protocol.classic(inbox, 1, answers::add),
                FullEngine.create(inbox, 1, answers::add, noData),
                FullEngine.create(inbox, 1, answers::add, noData, noData),
                FullEngine.lineup(inbox, name -> noData.get()).protocol(1, answers::add))) {
            answers.clear();
            engine.accept("isready");
            inbox.deliver(engine, "go perft 1");
            assertEquals(List.of("readyok", "perft 24"), answers);
        }
    }
}
