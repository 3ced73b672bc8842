package muehle.browser.load;

import muehle.app.port.Engines;

/** Engines in Web Workers, or in the page itself where no worker can start. */
public final class WorkerEngines implements Engines {
    @Override
    public Connection start(Kind kind, Listener listener) {
        EngineConnection connection = new EngineConnection(kind, listener);
        connection.open();
        return connection;
    }
}
