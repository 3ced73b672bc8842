package muehle.app.play;

/**
 * What two people at one device agree on.
 *
 * @param facing whether they sit on opposite sides of the device
 * @param inSets whether they play a match of sets, in a game that has that
 */
public record TableTerms(String white, String black, TimeControl clock, boolean facing, boolean inSets) {
    public static final TableTerms PLAIN = new TableTerms("", "", TimeControl.OFF, false, false);

    public static TableTerms of(Match match) {
        return new TableTerms(
                match.seats().own().name(),
                match.seats().opponent().name(),
                match.clock().control(),
                match.isFacing(),
                match.series().sets() != Series.ENDLESS);
    }
}
