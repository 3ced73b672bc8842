package muehle.browser.worker;

import muehle.engine.full.Lineup;

/** The bundle of Mangala and Toguz Korgool. Master, hints and review need their data; the other levels do not. */
public final class SowingWorkerMain {
    private SowingWorkerMain() {}

    public static void main(String[] arguments) {
        Port.serve(clock -> new Lineup(clock)
                .withSowing(() -> PackedData.unpack(Port.pieces(0)))
                .protocol(Port.seed(), line -> Port.send(line)));
    }
}
