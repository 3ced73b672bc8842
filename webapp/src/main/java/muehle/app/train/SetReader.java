package muehle.app.train;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muehle.app.board.Presenter;
import muehle.app.board.Presenters;
import muehle.app.port.Resources;
import muehle.app.text.Phrase;
import muehle.engine.notation.Words;
import muehle.engine.rules.InputException;
import org.jspecify.annotations.Nullable;

/** Makes a set of a list of ids, and loads the data files that it needs. */
public final class SetReader {
    private final Presenters games;
    private final Resources resources;
    private final Consumer<Phrase> notices;
    private final Map<String, String> files = new HashMap<>();

    /** By full id. Reading a task plays all its lines, which is too slow to repeat for a whole set at each tap. */
    private final Map<String, SetTask> known = new HashMap<>();

    public SetReader(Presenters games, Resources resources, Consumer<Phrase> notices) {
        this.games = games;
        this.resources = resources;
        this.notices = notices;
    }

    /**
     * Gives the set without the tasks that cannot be read, of which the player is told. If it takes a file that is not
     * there yet, it gives null, and later runs {@code loaded} or {@code failed}.
     *
     * @param gameId the game of the ids that name none
     */
    public @Nullable TaskSet read(List<String> ids, String gameId, Runnable loaded, Runnable failed) {
        List<SetTask> tasks = new ArrayList<>();
        List<Phrase> errors = new ArrayList<>();
        List<String> leftOut = new ArrayList<>();
        for (String id : ids) {
            List<String> words = Words.split(id.replace(':', ' '));
            Presenter game = games.of(gameId);
            for (Presenter other : games.all()) {
                game = id.startsWith(other.variant().id() + ":") ? other : game;
            }
            words.remove(game.variant().id());
            String file = SetTask.file(game.variant(), words);
            if (!file.isEmpty() && !files.containsKey(file)) {
                resources.load(
                        file,
                        text -> {
                            files.put(file, text);
                            loaded.run();
                        },
                        failed);
                return null;
            }
            SetTask task = task(game, words, files.getOrDefault(file, ""), errors);
            if (task == null) {
                leftOut.add("" + (tasks.size() + errors.size()));
            } else {
                tasks.add(task);
            }
        }
        if (!errors.isEmpty()) {
            notices.accept(Phrase.of("tasks.leftOut", String.join(", ", leftOut), errors.get(0)));
        }
        return new TaskSet(tasks);
    }

    private @Nullable SetTask task(Presenter game, List<String> words, String data, List<Phrase> errors) {
        String id = game.variant().id() + ":" + String.join(":", words);
        try {
            return known.computeIfAbsent(id, any -> SetTask.read(game, words, data));
        } catch (InputException wrong) {
            errors.add(Phrase.cause(wrong));
            return null;
        }
    }
}
