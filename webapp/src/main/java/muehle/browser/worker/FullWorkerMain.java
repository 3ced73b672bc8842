package muehle.browser.worker;

import muehle.engine.full.Lineup;

/** The bundle of Nine Men's Morris with every level, hints and review. */
public final class FullWorkerMain {
    private FullWorkerMain() {}

    public static void main(String[] arguments) {
        Port.serve(clock -> new Lineup(clock)
                .withMorris(() -> PackedData.unpack(Port.pieces(0)), () -> PackedData.unpack(Port.pieces(1)))
                .protocol(Port.seed(), line -> Port.send(line)));
    }
}
