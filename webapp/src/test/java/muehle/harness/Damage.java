package muehle.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** What can befall the files of an asset on their way to a player. */
public enum Damage {
    DELETED,
    CUT_SHORT,
    ONE_LETTER_CHANGED;

    public void applyTo(List<Path> pieces) throws IOException {
        Path first = pieces.get(0);
        byte[] bytes = Files.readAllBytes(first);
        int middle = bytes.length / 2;
        switch (this) {
            case DELETED -> {
                for (Path piece : pieces) {
                    Files.delete(piece);
                }
            }
            case CUT_SHORT -> Files.write(first, Arrays.copyOf(bytes, middle));
            case ONE_LETTER_CHANGED -> {
                bytes[middle] = (byte) (bytes[middle] == 'A' ? 'B' : 'A');
                Files.write(first, bytes);
            }
        }
    }
}
