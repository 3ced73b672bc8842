package muehle.tools.proof;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.Flushable;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import muehle.tools.support.DataFiles;

/** A {@link StagedWalk} that reports each stage and can be interrupted: its state goes into one checkpoint file. */
public final class ResumableWalk<G> {
    /** The exit status of a walk that has stopped before its end. */
    public static final int UNFINISHED = 2;

    private static final Duration BETWEEN_CHECKPOINTS = Duration.ofMinutes(3);
    private static final int POSITIONS_PER_STEP = 100_000;
    private static final int BUFFER_BYTES = 1 << 20;

    private final Path checkpoint;
    private final String purpose;
    private final StagedWalk<G> walk;
    private final List<WalkCounts> stages = new ArrayList<>();

    /**
     * Goes on from the checkpoint, if there is one.
     *
     * @param purpose names all that the walk depends on; a checkpoint of another purpose is refused
     * @param walk stands at its start
     */
    public ResumableWalk(Path checkpoint, String purpose, StagedWalk<G> walk) throws IOException {
        this.checkpoint = checkpoint;
        this.purpose = purpose;
        this.walk = walk;
        if (Files.exists(checkpoint)) {
            load();
        }
    }

    public boolean isComplete() {
        return walk.stage() == null;
    }

    /** The counts of the stage under way. */
    public WalkCounts present() {
        return stages.get(stages.size() - 1);
    }

    public WalkCounts total() {
        WalkCounts total = new WalkCounts("All");
        stages.forEach(total::add);
        return total;
    }

    /**
     * Walks on for about so many positions, and tells whether the walk is complete.
     *
     * @param beforeSaving what must be on the disk before a checkpoint counts
     */
    public boolean run(G guide, long positions, Flushable beforeSaving, PrintWriter out) throws IOException {
        out.println(WalkCounts.HEADER);
        stages.stream().limit(Math.max(0, stages.size() - 1)).forEach(out::println);
        long saved = System.nanoTime();
        long left = positions;
        for (String stage = walk.stage(); stage != null && left > 0; stage = walk.stage()) {
            if (stages.isEmpty() || !present().heading.equals(stage)) {
                reportPresent(out);
                stages.add(new WalkCounts(stage));
            }
            long before = processorNanos();
            int visited = walk.step(guide, (int) Math.min(left, POSITIONS_PER_STEP));
            present().nanos += processorNanos() - before;
            present().positions += visited;
            left -= visited;
            if (System.nanoTime() - saved > BETWEEN_CHECKPOINTS.toNanos()) {
                save(beforeSaving);
                saved = System.nanoTime();
                out.println(present() + "  so far");
            }
        }
        save(beforeSaving);
        reportPresent(out);
        out.println(total());
        return isComplete();
    }

    /**
     * Runs a walk whose guide throws at any turn that loses.
     *
     * @return the exit status
     */
    public int prove(G guide, long positions, String start, String fingerprint, PrintWriter out) throws IOException {
        if (!run(guide, positions, () -> {}, out)) {
            out.println("Not proved yet: run the same command to go on.");
            return UNFINISHED;
        }
        announceProof(start, fingerprint, out);
        // So that the next run proves it again, and does not merely say so.
        Files.delete(checkpoint);
        return 0;
    }

    public void announceProof(String start, String fingerprint, PrintWriter out) {
        out.println("Proved: no turn loses in any of " + total().positions + " positions from " + start);
        out.println("Fingerprint: " + fingerprint);
    }

    private void reportPresent(PrintWriter out) {
        if (!stages.isEmpty()) {
            out.println(present());
        }
    }

    private static long processorNanos() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toNanos();
    }

    private void save(Flushable before) throws IOException {
        before.flush();
        DataFiles.write(checkpoint, file -> {
            CRC32C checksum = new CRC32C();
            DataOutputStream out = new DataOutputStream(new CheckedOutputStream(file, checksum));
            out.writeUTF(purpose);
            out.writeInt(stages.size());
            for (WalkCounts counts : stages) {
                counts.write(out);
            }
            walk.write(out);
            out.writeLong(checksum.getValue());
        });
    }

    private void load() throws IOException {
        CRC32C checksum = new CRC32C();
        try (DataInputStream in = new DataInputStream(new CheckedInputStream(
                new BufferedInputStream(Files.newInputStream(checkpoint), BUFFER_BYTES), checksum))) {
            if (!in.readUTF().equals(purpose)) {
                throw unusable("belongs to other code, data or options");
            }
            for (int i = in.readInt(); i > 0; i--) {
                stages.add(WalkCounts.read(in));
            }
            walk.read(in);
            if (checksum.getValue() != in.readLong()) {
                throw unusable("is damaged");
            }
        } catch (EOFException e) {
            throw unusable("is truncated");
        }
    }

    private IOException unusable(String cause) {
        return new IOException(checkpoint + " " + cause + ". Delete it to start again");
    }
}
