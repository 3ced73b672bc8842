package muehle.browser.worker;

import muehle.engine.full.FullEngine;

/** The bundle with every level, hints and review. */
public final class FullWorkerMain {
    private FullWorkerMain() {}

    public static void main(String[] arguments) {
        Port.serve(FullEngine.create(
                () -> Port.millis(), Port.seed(), line -> Port.send(line), () -> PackedData.unpack(Port.pieces())));
    }
}
