package muehle.app.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muehle.app.TranslationFiles;
import muehle.app.json.Json;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TranslationsTest {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{[^}]*}?");

    /** Plural forms that some languages need and English has not. */
    private static final Pattern FURTHER_FORM = Pattern.compile("\\.(zero|two|few|many)$");

    private static final Pattern KEY_IN_CODE = Pattern.compile(
            "(?:Phrase\\.of|texts(?:\\(\\))?\\.get|ui\\.(?:button|action|iconButton|toggle|dialog|confirm))"
                    + "\\(\\s*\"([\\w.-]+)\"[,)]|ui\\.text\\(\"\\w+\", \"([\\w.-]+)\"[,)]");
    private static final Pattern ERROR_IN_CODE = Pattern.compile("new InputException\\(\\s*\"([\\w.]+)\",");

    private final Json english = TranslationFiles.entries("en");

    @ParameterizedTest
    @MethodSource("muehle.app.TranslationFiles#onDisk")
    void keysAndPlaceholdersAreThoseOfEnglish(String language) {
        Json entries = TranslationFiles.entries(language);
        assertEquals(
                new TreeSet<>(english.names()),
                entries.names().stream().map(this::inEnglish).collect(Collectors.toCollection(TreeSet::new)));
        for (String key : entries.names()) {
            assertFalse(entries.text(key).isBlank(), key);
            assertEquals(placeholders(english.text(inEnglish(key))), placeholders(entries.text(key)), key);
            assertTrue(!key.endsWith(".one") || entries.has(key.replace(".one", ".other")), key);
        }
    }

    @Test
    void everyKeyThatTheCodeSpellsOutExists() throws IOException {
        Set<String> used = new TreeSet<>();
        for (String source : sources("webapp/src/main/java/muehle")) {
            KEY_IN_CODE.matcher(source).results().forEach(use -> used.add(use.group(use.group(1) != null ? 1 : 2)));
        }
        for (String folder : List.of(
                "webapp/src/main/java/muehle/app",
                "engine/src/main/java/muehle/engine/rules",
                "engine/src/main/java/muehle/engine/notation")) {
            for (String source : sources(folder)) {
                ERROR_IN_CODE.matcher(source).results().forEach(use -> used.add("error." + use.group(1)));
            }
        }
        assertTrue(used.containsAll(List.of("status.draw", "record.about", "error.turn.occupied")));
        used.removeIf(key -> english.has(key) || english.has(key + ".other"));
        assertEquals(Set.of(), used);
    }

    @Test
    void theLanguageIsTheFirstOfTheBrowsersThatExists() {
        assertEquals("tr", Texts.choose(List.of("auto", "pt-br", "tr-tr", "de"), TranslationFiles.LANGUAGES));
        assertEquals("en", Texts.choose(List.of("fry"), TranslationFiles.LANGUAGES));
    }

    @Test
    void morabarabasErrorsAndSettingsSpeakOfCows() {
        Texts texts = TranslationFiles.texts("en");
        texts.useGame("morabaraba", "regional");
        for (String key : english.names()) {
            if (key.matches("(error\\.turn|refused|prompt|setUp|rule|setting\\.(draw|flying|protect))\\b.*")
                    && !key.equals("prompt.placeOrSlide")) {
                assertFalse(texts.get(key).matches(".*\\b[Ss]tones?\\b.*"), key);
            }
        }
    }

    @Test
    void russianHasAllItsPluralForms() {
        Json russian = TranslationFiles.entries("ru");
        for (String key : english.names()) {
            if (key.endsWith(".one")) {
                assertTrue(russian.has(key.replace(".one", ".few")) && russian.has(key.replace(".one", ".many")), key);
            }
        }
    }

    @Test
    void countsChooseTheirPluralAndArgumentsStayText() {
        Texts german = TranslationFiles.texts("de");
        assertEquals("1 Partie", german.get("record.games", 1));
        assertEquals("2 Partien", german.get("record.games", 2));
        assertEquals("{1}: {0}", german.get("error.because", "{1}", "{0}"));
    }

    private String inEnglish(String key) {
        return english.has(key) ? key : FURTHER_FORM.matcher(key).replaceFirst(".other");
    }

    private static Set<String> placeholders(String text) {
        return PLACEHOLDER.matcher(text).results().map(MatchResult::group).collect(Collectors.toSet());
    }

    private static List<String> sources(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Project.ROOT.resolve(folder))) {
            List<String> sources = new ArrayList<>();
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                sources.add(Files.readString(file));
            }
            return sources;
        }
    }
}
