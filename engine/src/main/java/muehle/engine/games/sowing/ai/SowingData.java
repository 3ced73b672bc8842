package muehle.engine.games.sowing.ai;

import java.util.Arrays;
import java.util.Collection;
import muehle.engine.games.sowing.SowingVariant;
import muehle.engine.games.sowing.search.PitNetwork;
import muehle.engine.search.ByteReader;

/** What the Masters of both games know. docs/developers/computers.md has the format. */
public final class SowingData {

    private static final int VERSION = 1;
    private static final int MOST_ENTRIES = 0xFFFF;

    /** The file's sections: the pits of a row and the stones of each game decide the size of its network. */
    private final short[] mangala = new short[PitNetwork.size(6, 48)];

    private final short[] toguz = new short[PitNetwork.size(9, 162)];
    private MangalaBook book = MangalaBook.EMPTY;

    /** Reads the unpacked file, or throws an {@code InputException}. */
    public static SowingData read(byte[] bytes) {
        ByteReader reader = new ByteReader(bytes);
        if (reader.next() != VERSION) {
            throw ByteReader.damaged("it is of another version");
        }
        SowingData data = new SowingData();
        for (short[] weights : new short[][] {data.mangala, data.toguz}) {
            int start = reader.skip(2 * weights.length);
            for (int i = 0; i < weights.length; i++) {
                weights[i] = (short) (bytes[start + i] + (bytes[start + weights.length + i] << 8));
            }
        }
        int length = MangalaBook.ENTRY * (reader.next() | reader.next() << 8);
        int start = reader.skip(length);
        data.book = new MangalaBook(Arrays.copyOfRange(bytes, start, start + length));
        if (!reader.isAtEnd()) {
            throw ByteReader.damaged("it is too long");
        }
        return data;
    }

    /** The very array of a game's {@link PitNetwork}, which training fills. */
    public short[] weights(SowingVariant game) {
        return switch (game.id()) {
            case "mangala" -> mangala;
            case "toguz-korgool" -> toguz;
            default -> throw new IllegalArgumentException("the file has no network for " + game.id());
        };
    }

    MangalaBook book(SowingVariant game) {
        return game.id().equals("mangala") ? book : MangalaBook.EMPTY;
    }

    /** Each entry is a {@link MangalaBook#entry}. */
    public void replaceBook(Collection<byte[]> entries) {
        if (entries.size() > MOST_ENTRIES) {
            throw new IllegalArgumentException("a book holds " + MOST_ENTRIES + " positions, not " + entries.size());
        }
        book = new MangalaBook(new byte[MangalaBook.ENTRY * entries.size()]);
        int at = 0;
        for (byte[] entry : entries) {
            System.arraycopy(entry, 0, book.entries, at, MangalaBook.ENTRY);
            at += MangalaBook.ENTRY;
        }
    }

    /** What {@link #read} reads. */
    public byte[] bytes() {
        byte[] bytes = new byte[3 + 2 * (mangala.length + toguz.length) + book.entries.length];
        bytes[0] = VERSION;
        int start = 1;
        for (short[] weights : new short[][] {mangala, toguz}) {
            for (int i = 0; i < weights.length; i++) {
                bytes[start + i] = (byte) weights[i];
                bytes[start + weights.length + i] = (byte) ((weights[i] - (byte) weights[i]) >> 8);
            }
            start += 2 * weights.length;
        }
        int count = book.entries.length / MangalaBook.ENTRY;
        bytes[start] = (byte) count;
        bytes[start + 1] = (byte) (count >> 8);
        System.arraycopy(book.entries, 0, bytes, start + 2, book.entries.length);
        return bytes;
    }
}
