package muehle.app.play;

import java.util.List;
import muehle.app.board.Narrator;
import muehle.app.board.Presenters;
import muehle.app.link.Link;
import muehle.app.link.Names;
import muehle.app.settings.Setting;
import muehle.app.settings.Settings;
import muehle.app.text.Phrase;
import muehle.engine.game.Result;
import muehle.engine.game.State;
import muehle.engine.game.Variant;
import muehle.engine.notation.Words;
import muehle.engine.search.Dice;

/** Makes matches as the settings and the player's rating want them. None is saved until it is played. */
public record NewMatches(Settings settings, Ratings ratings, Matches matches, Presenters games, Dice dice) {
    /** A match against the opponent and with the colour of the settings. */
    public Match of(Mode mode, State game, Result result, boolean setUp) {
        Seats seats = new Seats(Narrator.side(settings.get(Setting.SIDE)), Seat.named(settings.get(Setting.OPPONENT)));
        return create(mode, game, result, seats, TimeControl.OFF, setUp);
    }

    /** The first match of two people at one device. */
    public Match atTable(Variant game, TableTerms terms) {
        Seats seats = Seats.TWO_PEOPLE.named(List.of(Names.tidy(terms.white()), Names.tidy(terms.black())));
        Match match = create(Mode.TABLE, settings.rules(game).start(), Result.ONGOING, seats, terms.clock(), false);
        int sets = terms.inSets() && game.sets() > 0 ? game.sets() : Series.ENDLESS;
        match.arrange(new Series(sets, ""), terms.clock(), terms.facing());
        return match;
    }

    /** The warning that a new game in the place of a match would discard it; nothing if no play would be lost. */
    static Phrase discarding(Match match) {
        if (!match.isUnderWay()) {
            return Phrase.NONE;
        }
        Seats seats = match.seats();
        Phrase players = Phrase.join(
                " – ",
                List.of(seats.subject(seats.side()), seats.subject(seats.side().opponent())));
        return match.series().isUnderWay()
                ? Phrase.of("discard.match", players, match.series().score())
                : Phrase.of("discard.game", players);
    }

    /** A match in the place of another, from the usual start and by the rules of the settings. */
    Match after(Match previous, Seats seats, TimeControl clock) {
        State start = settings.rules(previous.game().variant()).start();
        return create(previous.mode(), start, Result.ONGOING, seats, clock, false);
    }

    /** A match in the place of another, on other terms. A given position stays until somebody has played in it. */
    Match onOtherTerms(Match previous, Seats seats, TimeControl clock) {
        return previous.awaitsPlayers()
                ? from(previous, previous.beginning(), seats, clock)
                : after(previous, seats, clock);
    }

    /** Stores what has changed. What only a link has chosen is not stored. */
    void rememberChoice(Seats before, Seats now) {
        if (!now.opponent().id().equals(before.opponent().id())) {
            settings.set(Setting.OPPONENT, now.opponent().id());
        }
        if (now.side() != before.side()) {
            settings.set(Setting.SIDE, Narrator.key(now.side()));
        }
    }

    /** A series goes on with the colours swapped, a given position is tried again, and any other game starts anew. */
    Match rematch(Match previous) {
        Seats seats = previous.chosenSeats();
        TimeControl clock = previous.clock().control();
        if (previous.series().sets() > 0) {
            Match next = after(previous, seats.swapped(), clock);
            next.arrange(previous.series().goingOn(), clock, previous.isFacing());
            return next;
        }
        if (previous.isSetUp() && !previous.beginning().result().isOver()) {
            State again =
                    previous.beginning().under(settings.rules(previous.game().variant()));
            return from(previous, Link.canHold(again) ? again : again.withoutHistory(), seats, clock);
        }
        return after(previous, seats, clock);
    }

    Match copy(Match finished) {
        return finished.copy(unusedId(finished.originalId() + Match.COPY_MARK), games);
    }

    private Match from(Match previous, State position, Seats seats, TimeControl clock) {
        return create(previous.mode(), position, Result.ONGOING, seats, clock, true);
    }

    private Match create(Mode mode, State game, Result result, Seats seats, TimeControl clock, boolean setUp) {
        int pinned = Words.wholeNumber(settings.get(Setting.STRENGTH));
        Seat opponent = seats.opponent().at(pinned > 0 ? pinned : ratings.strength(game.variant()));

        Match match = new Match(unusedId(""), mode, game, seats, setUp);
        int sets = settings.isOn(Setting.SETS) && !setUp ? game.variant().sets() : 0;
        match.arrange(new Series(sets, ""), clock, false);
        match.end(result);
        match.seat(seats.against(opponent));
        return match;
    }

    private String unusedId(String prefix) {
        String id;
        do {
            id = prefix + Integer.toHexString(dice.next()) + Integer.toHexString(dice.next());
        } while (matches.has(id));
        return id;
    }
}
