package muehle.app;

import java.util.ArrayList;
import java.util.List;
import muehle.app.link.Link;
import muehle.app.play.Play;
import muehle.app.text.Phrase;
import muehle.app.text.Texts;
import muehle.app.text.Wording;
import muehle.engine.notation.PositionText;
import muehle.engine.notation.TurnText;
import muehle.engine.notation.Words;

/** One tab of the application, on fakes and in English. */
public final class Rig {
    public static final int PAUSE_MILLIS = 400;

    private static final Texts ENGLISH = Catalogues.texts("en");

    public final MemoryValues storage;
    public final MemoryValues tabStorage;
    public final ManualScheduler scheduler = new ManualScheduler();
    public final FakeEngines engines = new FakeEngines();
    public final List<String> notices = new ArrayList<>();
    public final App app;
    public final Play play;
    private final String address;
    private final boolean framed;
    private final int seed;
    private int otherTabs;

    public Rig(MemoryValues storage, MemoryValues tabStorage, String address, boolean framed, int seed) {
        this.storage = storage;
        this.tabStorage = tabStorage;
        this.address = address;
        this.framed = framed;
        this.seed = seed;
        Platform platform =
                new Platform(storage, tabStorage, engines, scheduler, Catalogues.LANGUAGES, seed, PAUSE_MILLIS, framed);
        app = new App(platform, notice -> notices.add(say(notice)));
        play = app.play();
        app.links().open(Link.parse(address));
    }

    /** A first visit, at an address such as {@code opponent=human}. */
    public static Rig open(String address) {
        return open(new MemoryValues(), address);
    }

    public static Rig open(MemoryValues storage, String address) {
        return new Rig(storage, new MemoryValues(), address, false, 1);
    }

    public static String say(Phrase phrase) {
        Wording.assertComplete(ENGLISH, phrase);
        return ENGLISH.say(phrase);
    }

    public Rig reload() {
        return new Rig(storage, tabStorage, address, framed, seed + 1);
    }

    public Rig otherTab(String otherAddress) {
        return new Rig(storage, new MemoryValues(), otherAddress, false, seed + 1000 * ++otherTabs);
    }

    /** Taps points, given by their names with spaces between. */
    public Rig tap(String points) {
        Words.split(points).forEach(name -> play.tap(TurnText.parse(name).to()));
        return this;
    }

    /** Lets the engines answer and the pause pass. */
    public Rig answer() {
        engines.deliverAll();
        scheduler.advance(PAUSE_MILLIS);
        return this;
    }

    public String turns() {
        return TurnText.join(play.match().game().turns(), " ");
    }

    public String position() {
        return PositionText.format(play.match().game().position());
    }

    /** The headline and the sentence. */
    public String status() {
        return say(play.scene().headline()) + " | " + say(play.scene().sentence());
    }
}
