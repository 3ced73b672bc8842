package muehle.browser.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import muehle.harness.Damage;
import muehle.harness.HostedSite;
import muehle.harness.NodeEngine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What {@code ./muehle engine --js} runs. */
class NodeHostIT {
    @Test
    void nothingAfterQuitIsObeyed() throws Exception {
        assertEquals(List.of("readyok"), NodeEngine.answers(List.of("isready\r", "", "quit", "isready")));
    }

    @ParameterizedTest
    @EnumSource
    void withoutSoundDataMasterIsRefusedAndHardStillPlays(Damage damage, @TempDir Path folder) throws Exception {
        HostedSite site = new HostedSite(folder);
        site.stopServer();
        damage.applyTo(site.assets("data-master"));

        List<String> answers =
                NodeEngine.answers(site.folder(), "full", List.of("setoption name Level value master", "go depth 2"));

        String cause = damage == Damage.DELETED ? "missing" : "damaged";
        assertTrue(answers.get(0).startsWith("error Master's data is " + cause), answers.get(0));
        assertTrue(answers.get(answers.size() - 1).matches("bestmove [a-g][1-7]"), answers.toString());
    }
}
