package muehle.tools.engine;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Queue;
import muehle.engine.protocol.Protocol;

/** Talks to the engine in this process, on the caller's thread. */
final class JvmConnection implements Connection {
    private final Queue<String> answers = new ArrayDeque<>();
    private final Protocol engine = JvmEngine.create(answers::add);

    @Override
    public void send(String line) {
        engine.accept(line);
    }

    @Override
    public String receive() throws IOException {
        String line = answers.poll();
        if (line == null) {
            throw new IOException("the engine gave no answer");
        }
        return line;
    }

    @Override
    public void close() {
        answers.clear();
    }
}
