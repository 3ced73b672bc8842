package muehle.app.store;

import java.util.ArrayList;
import java.util.List;
import muehle.app.json.Json;
import muehle.engine.notation.Words;
import muehle.engine.rules.InputException;

/** Tells this game's exported data from other programs' files, which may well have a version and settings too. */
final class DataFile {
    static final int VERSION = 1;

    /** The sections and fields that the first release could store without a game. */
    private static final String FIRST_NAMES = "version settings records games finished learn games.list finished.ids"
            + " learn.lessons learn.puzzles learn.dismissed learn.skill learn.day learn.streak";

    /** Its settings, each with its values. */
    private static final String FIRST_SETTINGS = "opponent,easy,medium,hard,master,human side,white,black"
            + " flying,on,off draw,50,100 lang,auto,en,de,tr,fr theme,auto,light,dark board,wood,stone"
            + " coordinates,on,off sound,on,off";

    private DataFile() {}

    /** The text of an export. It bears the game's name, but not the names of this browser's writes. */
    static String write(Json root) {
        return new Json().putAll(root).put(Journal.SECTION, new Json()).toString();
    }

    /** The data of an export, or an {@link InputException}. */
    static Json read(String text) {
        Json data = Json.parse(text);
        if (data == null) {
            throw new InputException("data.notJson", "it is cut off, or is not valid JSON");
        }
        if (version(data) == 0 || !isOurs(data)) {
            throw new InputException("data.foreign", "it is not a file of this game's data");
        }
        if (version(data) > VERSION) {
            throw new InputException("data.newer", "it comes from a newer version");
        }
        return data;
    }

    /** The version, or 0 for an object that has no proper one. */
    static int version(Json data) {
        try {
            return data.count("version");
        } catch (InputException notWhole) {
            return 0;
        }
    }

    /** The first release did not name itself, so its files are known by a game, or by having nothing else. */
    private static boolean isOurs(Json data) {
        try {
            return data.has(Journal.SECTION) || holdsMorris(data) || holdsOnlyFirstNames(data);
        } catch (InputException otherShape) {
            return false;
        }
    }

    private static boolean holdsMorris(Json data) {
        List<Json> past = data.object("games").objects("list");
        return data.object("game").text("link").startsWith("flying=")
                || (!past.isEmpty() && past.get(0).text("start").startsWith("flying="))
                || data.object("records").has("nine-mens-morris");
    }

    private static boolean holdsOnlyFirstNames(Json data) {
        List<String> names = data.names();
        for (String section : Words.split("records games finished learn")) {
            for (String field : data.object(section).names()) {
                names.add(section + "." + field);
            }
        }
        Json settings = data.object("settings");
        int known = 0;
        for (String setting : Words.split(FIRST_SETTINGS)) {
            List<String> values = new ArrayList<>(Words.split(setting.replace(',', ' ')));
            String name = values.remove(0);
            known += values.contains(settings.text(name)) ? 1 : 0;
        }
        return known == settings.names().size()
                && data.object("games").objects("list").isEmpty()
                && Words.split(FIRST_NAMES).containsAll(names);
    }
}
