package muehle.browser.worker;

import muehle.engine.protocol.Protocol;

/** The small bundle that a first game loads: Easy, Medium and Hard. */
public final class ClassicWorkerMain {
    private ClassicWorkerMain() {}

    public static void main(String[] arguments) {
        Port.serve(clock -> Protocol.classic(clock, Port.seed(), line -> Port.send(line)));
    }
}
