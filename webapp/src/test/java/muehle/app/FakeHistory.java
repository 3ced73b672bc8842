package muehle.app;

import java.util.ArrayList;
import java.util.List;
import muehle.app.link.Link;
import muehle.app.port.History;

/** A tab's history, whose moves are heard only when a test lets them arrive. */
public final class FakeHistory implements History {
    public final List<Entry> entries = new ArrayList<>();
    public int index;
    public boolean refusing;
    public Runnable onMove = () -> {};
    private int stepsBack;

    public record Entry(String address, String state) {}

    public FakeHistory(String address) {
        entries.add(new Entry(Link.parseEscaped(address).toString(), ""));
    }

    @Override
    public String address() {
        return entries.get(index).address();
    }

    @Override
    public String state() {
        return entries.get(index).state();
    }

    @Override
    public boolean write(String address, String state, boolean asNewEntry) {
        if (refusing) {
            return false;
        }
        if (asNewEntry) {
            entries.subList(++index, entries.size()).clear();
            entries.add(new Entry(address, state));
        } else {
            entries.set(index, new Entry(address, state));
        }
        return true;
    }

    @Override
    public void back() {
        stepsBack++;
    }

    /** Carries out the steps that the page has asked for. */
    public void settle() {
        while (stepsBack > 0) {
            stepsBack--;
            move(-1);
        }
    }

    /** Back or Forward, where there is an entry. */
    public void move(int steps) {
        if (index + steps >= 0 && index + steps < entries.size()) {
            index += steps;
            onMove.run();
        }
    }

    /** The player follows a link to this very page. */
    public void visit(String address) {
        write(address, "", !address.equals(address()));
        onMove.run();
    }
}
