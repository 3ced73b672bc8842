package muehle.tools.games.nine.proof;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import muehle.engine.games.nine.master.Knowledge;
import muehle.engine.games.nine.proof.ProofData;
import muehle.engine.games.nine.proof.Veto;
import muehle.tools.engine.JvmEngine;
import muehle.tools.support.DataFiles;

/** Writes the file that {@link ProofData} reads. */
final class ProofFile {
    private ProofFile() {}

    /** The network's part of Master's data. */
    static byte[] weights() {
        return Knowledge.read(JvmEngine.masterData()).weights();
    }

    static void write(Path file, byte[] weights, LossList losses, byte[] book, QueryLog queries) throws IOException {
        AnswerPacker[] packers = new AnswerPacker[Veto.KINDS];
        Arrays.setAll(packers, kind -> new AnswerPacker());
        queries.replay((key, kind, vetoed) -> packers[kind].firstPass(key, vetoed));
        Arrays.stream(packers).parallel().forEach(AnswerPacker::buildRibbons);
        queries.replay((key, kind, vetoed) -> packers[kind].secondPass(key, vetoed));

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.write(new byte[ProofData.HEADER_BYTES]);
        out.writeInt(ProofData.checksum(weights, 0));
        losses.write(out);
        out.write(book);
        for (AnswerPacker packer : packers) {
            packer.finish(out);
        }
        byte[] data = bytes.toByteArray();
        ByteBuffer.wrap(data)
                .put(ProofData.SIGNATURE.getBytes(StandardCharsets.US_ASCII))
                .putInt(ProofData.checksum(data, ProofData.HEADER_BYTES));
        DataFiles.writeGzip(file, data);
    }
}
