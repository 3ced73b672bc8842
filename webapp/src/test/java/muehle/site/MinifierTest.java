package muehle.site;

import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class MinifierTest {
    private static final String CLASSES = """
            function Base() { Root.call(this); this.Ba = 0; }
            let Middle = makeClass(Base);
            function Leaf() { let a = this; Middle.call(a); a.Bb = 0; a.Bc = null; }
            function Other() { let a = this; Root.call(a); a.Bd = 0; a.abs = 0; a.Be = 0; a.Bf = 0; }
            """;

    @Test
    void fieldsShareNamesUnlessOneObjectHasBoth() {
        assertBecomes("use(leaf.Ba, leaf.Bb, leaf.Bc, other.Bd)", "use(leaf._0,leaf._1,leaf._2,other._0)");
    }

    @Test
    void aNameThatAlsoMeansSomethingElseStays() {
        assertBecomes("use(Math.abs(other.abs), {Be: 1}, other.Be)", "use(Math.abs(other.abs),{Be:1},other.Be)");
        assertBecomes("use('Bf', other.Bf, other.method())", "use(\"Bf\",other.Bf,other.method())");
    }

    private static void assertBecomes(String statement, String expected) {
        String minified = Minifier.shrink("page.js", CLASSES + statement);
        assertTrue(minified.contains(expected), minified);
    }
}
