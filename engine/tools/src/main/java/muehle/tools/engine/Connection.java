package muehle.tools.engine;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A conversation in lines with an engine. */
public interface Connection extends AutoCloseable {
    /** Our engine in this process. */
    static Connection toJvm() {
        return new JvmConnection();
    }

    /** Our engine as the built site ships it, under Node. */
    static Connection toJavaScript() throws IOException {
        return new ProcessConnection(NodeHost.process());
    }

    void send(String line) throws IOException;

    /** The engine's next line. An engine that has ended or hangs is an {@link IOException}. */
    String receive() throws IOException;

    /** The lines up to and including the first that contains {@code word}; an {@code error} line is thrown. */
    default List<String> receiveUntil(String word) throws IOException {
        List<String> lines = new ArrayList<>();
        String line;
        do {
            line = receive();
            if (line.startsWith("error ")) {
                throw new IOException("the engine answered: " + line);
            }
            lines.add(line);
        } while (!line.contains(word));
        return lines;
    }

    @Override
    void close();
}
