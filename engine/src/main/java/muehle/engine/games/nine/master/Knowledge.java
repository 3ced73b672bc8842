package muehle.engine.games.nine.master;

import java.util.Arrays;
import muehle.engine.games.nine.network.Network;
import muehle.engine.games.nine.tables.Endgames;
import muehle.engine.games.nine.tables.Openings;
import muehle.engine.search.ByteReader;

/** All that Master has learnt from the solution; see docs/developers/computers.md. Threads may share it. */
public final class Knowledge {
    /** The first bytes of the data; the last of them is the format's version. */
    public static final String SIGNATURE = "MUEHLE\u0000\u0001";

    public static final int CHECKSUM_BYTES = 4;

    private final byte[] weights;
    private final Network network;
    private final Openings[] openings = new Openings[2];
    private final Endgames[] endgames = new Endgames[2];

    private Knowledge(byte[] data, ByteReader in) {
        int start = in.skip(Network.BYTES);
        weights = Arrays.copyOfRange(data, start, start + Network.BYTES);
        network = new Network(weights, 0);
        for (int rule = 0; rule < 2; rule++) {
            openings[rule] = new Openings(in, rule == 0);
            endgames[rule] = new Endgames(in);
        }
        if (!in.isAtEnd()) {
            throw ByteReader.damaged("more follows its end");
        }
    }

    /** Reads the unpacked data, or throws an {@link muehle.engine.rules.InputException} that says what is wrong. */
    public static Knowledge read(byte[] data) {
        ByteReader in = new ByteReader(data);
        for (int i = 0; i < SIGNATURE.length(); i++) {
            if (in.next() != SIGNATURE.charAt(i)) {
                throw ByteReader.damaged("it is another kind of file, or of another version");
            }
        }
        if ((in.next() << 24 | in.next() << 16 | in.next() << 8 | in.next()) != checksum(data)) {
            throw ByteReader.damaged("its checksum is wrong");
        }
        return new Knowledge(data, in);
    }

    /** FNV-1a of everything after the signature and the checksum itself. */
    public static int checksum(byte[] data) {
        int hash = 0x811C9DC5;
        for (int i = SIGNATURE.length() + CHECKSUM_BYTES; i < data.length; i++) {
            hash = (hash ^ (data[i] & 0xFF)) * 0x01000193;
        }
        return hash;
    }

    /** The bytes of the network, which Unbeatable shares. */
    public byte[] weights() {
        return weights.clone();
    }

    public Network network() {
        return network;
    }

    Openings openings(boolean flying) {
        return openings[flying ? 0 : 1];
    }

    Endgames endgames(boolean flying) {
        return endgames[flying ? 0 : 1];
    }
}
