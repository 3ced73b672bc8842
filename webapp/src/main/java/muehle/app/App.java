package muehle.app;

import java.util.function.Consumer;
import muehle.app.board.Presenters;
import muehle.app.engine.EnginePool;
import muehle.app.json.Json;
import muehle.app.link.Link;
import muehle.app.link.MoveLinkText;
import muehle.app.migration.Version1;
import muehle.app.play.Computer;
import muehle.app.play.Hints;
import muehle.app.play.Match;
import muehle.app.play.Matches;
import muehle.app.play.NewMatches;
import muehle.app.play.Play;
import muehle.app.play.Records;
import muehle.app.play.TableTerms;
import muehle.app.port.Scheduler;
import muehle.app.route.Router;
import muehle.app.settings.Settings;
import muehle.app.store.Store;
import muehle.app.text.Phrase;
import muehle.engine.game.Variant;
import muehle.engine.search.Dice;

/** The parts of one running page. No game is open until {@link Links#follow} is called. */
public final class App {
    /** Room for the longest move link in a message. */
    private static final int LONGEST_PASTED = 10_000;

    private final Presenters games;
    private final Scheduler scheduler;

    private final Dice dice;
    private final Store store;
    private final Settings settings;
    private final Records records;
    private final Matches matches;
    private final NewMatches newMatches;
    private final EnginePool engines;
    private final Play play;
    private final Hints hints;
    private final Router router;
    private final Links links;

    /** An application that tells {@code notices} whatever the player should know beside the game. */
    public App(Platform platform, Presenters games, Consumer<Phrase> notices) {
        this.games = games;
        scheduler = platform.scheduler();
        store = new Store(platform.storage(), new Version1(games, scheduler), notices);
        settings = new Settings(store);
        matches = new Matches(store, games, scheduler, platform.framed());
        records = new Records(store, matches, games);
        engines = new EnginePool(platform.engines(), scheduler);
        dice = new Dice(platform.seed());

        newMatches = new NewMatches(settings, records.ratings(), matches, games, dice);
        Computer computer = new Computer(engines, scheduler, platform.pauseMillis());
        play = new Play(store, records, newMatches, computer, scheduler);
        hints = new Hints(play, engines);
        router = new Router(platform.history(), scheduler, platform.framed());
        links = new Links(platform, router, newMatches, play, notices);
    }

    /** Replaces all stored data by a file that {@link Store#checkImport} has passed, and opens its game. */
    public void importData(Json checked) {
        // Stopping a clock saves its match, which must not end up among the new data.
        play.timekeeper().pause(true);
        store.replace(checked);
        links.dataReplaced();
        settings.changed();
    }

    /** Begins a match of two people at this device, in the place of that game's last one, and goes to it. */
    public void startTable(Variant game, TableTerms terms) {
        Match match = newMatches.atTable(game, terms);
        matches.replaceCurrent(match);
        links.goTo(match);
    }

    /**
     * Goes to the game of a friend's link, which may stand among other words. An installed app on an iPhone never
     * receives a tapped link, so it must be pasted. A damaged one throws an {@code InputException}.
     *
     * @return false if the text holds no move link
     */
    public boolean openMoveLink(String pasted) {
        String code = pasted.length() > LONGEST_PASTED
                ? ""
                : Link.parseEscaped(pasted).get("friend");
        if (!code.isEmpty()) {
            router.go(new Link().with("friend", MoveLinkText.write(MoveLinkText.read(code, games.variants()))));
        }
        return !code.isEmpty();
    }

    public Dice dice() {
        return dice;
    }

    public Presenters games() {
        return games;
    }

    public Store store() {
        return store;
    }

    public Settings settings() {
        return settings;
    }

    public Records records() {
        return records;
    }

    public Matches matches() {
        return matches;
    }

    public EnginePool engines() {
        return engines;
    }

    public Play play() {
        return play;
    }

    public Hints hints() {
        return hints;
    }

    public Router router() {
        return router;
    }

    public Links links() {
        return links;
    }

    public Scheduler scheduler() {
        return scheduler;
    }
}
