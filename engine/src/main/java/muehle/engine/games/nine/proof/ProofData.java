package muehle.engine.games.nine.proof;

import muehle.engine.games.nine.network.Network;
import muehle.engine.rules.InputException;

/** All that the proved play knows, in the format of docs/developers/proof.md. Threads may share it. */
public record ProofData(Network network, Losses losses, Book book, Corrections corrections) {
    /** The first bytes of the data; the last of them is the format's version. */
    public static final String SIGNATURE = "MUEHLE\u0001\u0002";

    /** The signature and a checksum of all that follows. */
    public static final int HEADER_BYTES = SIGNATURE.length() + Integer.BYTES;

    /**
     * Reads the unpacked data, or throws an {@link InputException} that says what is wrong.
     *
     * @param weights the {@link Network#BYTES} bytes of the very network that the data was made for
     */
    public static ProofData read(byte[] data, byte[] weights) {
        ProofReader in = checked(data, weights);
        return new ProofData(new Network(weights, 0), new Losses(in), new Book(in), new Corrections(in));
    }

    /** The same with a network that is already made of those weights, since a second one would take 13 MB. */
    public static ProofData read(byte[] data, byte[] weights, Network network) {
        ProofReader in = checked(data, weights);
        return new ProofData(network, new Losses(in), new Book(in), new Corrections(in));
    }

    private static ProofReader checked(byte[] data, byte[] weights) {
        for (int i = 0; i < SIGNATURE.length(); i++) {
            if (data.length < HEADER_BYTES + Integer.BYTES || data[i] != SIGNATURE.charAt(i)) {
                throw unusable("it is another kind of file, or of another version");
            }
        }
        ProofReader in = new ProofReader(data, SIGNATURE.length());
        if (in.nextInt() != checksum(data, HEADER_BYTES)) {
            throw unusable("its checksum is wrong");
        }
        if (in.nextInt() != checksum(weights, 0)) {
            throw unusable("it was made for another network");
        }
        return in;
    }

    /** FNV-1a of the bytes from {@code start} on. */
    public static int checksum(byte[] bytes, int start) {
        int hash = 0x811C9DC5;
        for (int i = start; i < bytes.length; i++) {
            hash = (hash ^ (bytes[i] & 0xFF)) * 0x01000193;
        }
        return hash;
    }

    /** The policy that plays, and that the proof walks. Each thread needs its own. */
    public Policy policy() {
        return new Policy(network, book, corrections);
    }

    private static InputException unusable(String cause) {
        return new InputException("proof.damaged", "the proof's data cannot be used: {0}", cause);
    }
}
