package muehle.tools.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.util.concurrent.Callable;
import muehle.engine.protocol.Inbox;
import muehle.engine.protocol.Protocol;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The protocol on standard input and output. */
@Command(name = "engine", description = "Speak the engine's line protocol on standard input and output.")
public final class EngineCommand implements Callable<Integer> {
    @Option(names = "--js", description = "Run the built site's JavaScript under Node, not the JVM's engine.")
    boolean javaScript;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (javaScript) {
            Process node = NodeHost.process().inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(node::destroy));
            return node.waitFor();
        }
        PrintStream out = new PrintStream(System.out, true, UTF_8);
        InputLines input = InputLines.of(System.in);
        Inbox inbox = new Inbox(JvmEngine::millis, input::peek);
        Protocol engine = JvmEngine.create(inbox, answer -> out.print(answer + "\n"));
        boolean goesOn = true;
        while (goesOn) {
            goesOn = inbox.deliver(engine, input.take());
        }
        return 0;
    }
}
