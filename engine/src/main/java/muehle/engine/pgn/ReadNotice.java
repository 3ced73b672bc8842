package muehle.engine.pgn;

import java.util.List;

/**
 * What a player should know about a record that was read all the same.
 *
 * @param key its sentence in the catalogues
 * @param arguments what the sentence speaks of; someone else's text, never markup
 */
public record ReadNotice(String key, List<String> arguments) {}
