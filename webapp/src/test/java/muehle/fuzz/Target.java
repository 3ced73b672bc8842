package muehle.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import muehle.harness.Project;

/**
 * A parser under test.
 *
 * @param check returns if the input gave a sound result or a clear refusal, and throws otherwise
 * @param seeds valid inputs for the fuzzer to start from
 */
record Target(String name, Consumer<byte[]> check, Supplier<List<byte[]>> seeds) {
    static List<Target> all() {
        return Stream.of(EngineTargets.all(), PageTargets.all(), DataTargets.all())
                .flatMap(List::stream)
                .toList();
    }

    static Target named(String name) {
        List<String> names = all().stream().map(Target::name).toList();
        if (!names.contains(name)) {
            throw new IllegalArgumentException("the fuzz targets are " + String.join(", ", names) + "; not " + name);
        }
        return all().get(names.indexOf(name));
    }

    static Target ofText(String name, Consumer<String> check, Supplier<List<String>> seeds) {
        return new Target(name, input -> check.accept(new String(input, UTF_8)), () -> bytes(seeds.get()));
    }

    static List<byte[]> bytes(List<String> texts) {
        return texts.stream().map(text -> text.getBytes(UTF_8)).toList();
    }

    /** Where the fuzzer leaves inputs that fail. Once committed, they are part of {@link ParsersTest}. */
    Path findings() {
        return Project.ROOT.resolve("webapp/src/test/resources/fuzz").resolve(name);
    }

    @Override
    public String toString() {
        return name;
    }
}
