package muehle.browser.worker;

import muehle.engine.full.ReaderEngine;

/** The bundle that reads the records of every game, so that an import waits for no Master's data. */
public final class ReaderWorkerMain {
    private ReaderWorkerMain() {}

    public static void main(String[] arguments) {
        Port.serve(clock -> ReaderEngine.create(line -> Port.send(line)));
    }
}
