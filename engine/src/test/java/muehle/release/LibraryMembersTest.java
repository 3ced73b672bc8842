package muehle.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The types of docs/library.md keep all that release 1.0.0 offered. Members may be added; the list never changes. */
class LibraryMembersTest {
    @Test
    void everyReleasedMemberIsStillThere() throws IOException, ReflectiveOperationException {
        try (InputStream list = getClass().getResourceAsStream("library.txt")) {
            for (String block : new String(list.readAllBytes(), UTF_8).split("\\R\\R")) {
                List<String> released = block.lines().toList();
                Class<?> type = Class.forName(released.get(0));
                List<String> present = members(type);
                List<String> lost = released.stream()
                        .skip(1)
                        .filter(member -> !present.contains(member))
                        .toList();
                assertEquals(List.of(), lost, "lost from " + type);
                // One more abstract method would break every outside implementation.
                assertEquals(abstractOnes(released), abstractOnes(present), type.getName());
            }
        }
    }

    private static List<String> members(Class<?> type) throws IllegalAccessException {
        List<String> members = new ArrayList<>(List.of(Modifier.isPublic(type.getModifiers()) ? "public" : "hidden"));
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Arrays.stream(type.getGenericInterfaces()))
                .forEach(parent -> members.add("is " + parent.getTypeName()));
        for (Field field : type.getFields()) {
            members.add(field.toGenericString() + valueOf(field));
        }
        Stream.<Executable>concat(Arrays.stream(type.getConstructors()), Arrays.stream(type.getMethods()))
                .forEach(member -> members.add(member.toGenericString()));
        return members.stream()
                .map(member ->
                        member.replace(type.getName() + ".", "").replaceAll("public |final |\\bjava\\.(\\w+\\.)+", ""))
                .toList();
    }

    /** A caller's compiler has copied the numbers, and a caller may have stored the order of an enum's constants. */
    private static String valueOf(Field field) throws IllegalAccessException {
        Object value = Modifier.isStatic(field.getModifiers()) ? field.get(null) : null;
        if (value instanceof Enum<?> constant) {
            return " = " + constant.ordinal();
        }
        return value instanceof Integer ? " = " + value : "";
    }

    private static List<String> abstractOnes(List<String> members) {
        return members.stream()
                .filter(member -> member.startsWith("abstract "))
                .sorted()
                .toList();
    }
}
