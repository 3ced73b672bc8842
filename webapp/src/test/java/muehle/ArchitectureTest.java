package muehle;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muehle.harness.Project;
import org.junit.jupiter.api.Test;

/** Holds the design of docs/developers/architecture.md. It reads the compiled classes of all three modules. */
class ArchitectureTest {
    private static final String ENGINE = "muehle.engine..";
    private static final String APP = "muehle.app..";
    private static final String BROWSER = "muehle.browser..";

    /**
     * The packages of the engine that serve every game, and all of the page but the games, lessons and main classes.
     */
    private static final Pattern CORE = Pattern.compile("muehle\\.(engine\\.(game|analysis|rating)\\..*"
            + "|(app|browser)\\.(?!(games|migration|train|worker)\\.|\\w+Main$).*)");

    /** {@code Side}, {@code InputException} and {@code Words} lie among morris's classes, but serve every game. */
    private static final Pattern ONE_GAME = Pattern.compile("muehle\\.((app|browser)\\.games\\..*"
            + "|engine\\.(rules\\.(?!Side$|InputException$)|notation\\.(?!Words$)|(games|classic)\\.).*)");

    private static final Pattern WRITES_MARKUP = Pattern.compile(
            "(inner|outer|insertAdjacent)HTML|document\\.write|DOMParser|ContextualFragment|srcdoc",
            Pattern.CASE_INSENSITIVE);

    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .importPaths(Stream.of("engine", "engine/tools", "webapp")
                    .map(module -> Project.ROOT.resolve(module).resolve("target/classes"))
                    .toList());

    @Test
    void dependenciesRunFromBrowserThroughAppToEngineAndFromToolsToEngine() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("engine")
                .definedBy(ENGINE)
                .layer("tools")
                .definedBy("muehle.tools..")
                .layer("app")
                .definedBy(APP)
                .layer("browser")
                .definedBy(BROWSER)
                .layer("site")
                .definedBy("muehle.site..")
                .whereLayer("engine")
                .mayNotAccessAnyLayer()
                .whereLayer("tools")
                .mayOnlyAccessLayers("engine")
                .whereLayer("app")
                .mayOnlyAccessLayers("engine")
                .whereLayer("browser")
                .mayOnlyAccessLayers("app", "engine")
                .whereLayer("site")
                .mayOnlyAccessLayers("app", "engine")
                .check(PRODUCT);
    }

    @Test
    void theCoreKnowsNoGame() {
        noClasses()
                .that(describe(
                        "belong to the core",
                        (JavaClass type) -> CORE.matcher(type.getName()).matches()))
                .should()
                .dependOnClassesThat(describe(
                        "belong to a game",
                        (JavaClass type) -> ONE_GAME.matcher(
                                        type.getBaseComponentType().getName())
                                .matches()))
                .check(PRODUCT);
    }

    @Test
    void theEngineHasThePackagesOfTheDesign() {
        classes()
                .that()
                .resideInAPackage(ENGINE)
                .should()
                .haveNameMatching(
                        "muehle\\.engine\\.((rules|notation|classic|game|search|protocol|record|analysis|puzzle|rating|full)"
                                + "|games\\.(nine|morris|sowing)(\\.\\w+)?)\\.[^.]+")
                .check(PRODUCT);
    }

    @Test
    void morrisAndTheSowingGamesKnowNothingOfEachOther() {
        noClasses()
                .that()
                .resideInAnyPackage("..games.nine..", "..games.morris..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..games.sowing..")
                .check(PRODUCT);
        noClasses()
                .that()
                .resideInAPackage("..games.sowing..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..games.nine..", "..games.morris..")
                .check(PRODUCT);
    }

    /** Shared code that asks which sowing game it has would take a third one for one of these two. */
    @Test
    void onlyTheListsOfGamesNameASowingGame() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "..sowing.mangala",
                        "..sowing.toguz",
                        "muehle.engine.full",
                        "muehle.browser.worker",
                        "muehle.tools..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..sowing.mangala", "..sowing.toguz")
                .check(PRODUCT);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("muehle.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void onlyTheBrowserLayerKnowsTeaVm() {
        noClasses()
                .that()
                .resideOutsideOfPackage(BROWSER)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.teavm..")
                .check(PRODUCT);
    }

    @Test
    void engineAndAppUseNoInputOutputThreadsOrLibraries() {
        classes()
                .that()
                .resideInAnyPackage(ENGINE, APP)
                .should()
                .onlyDependOnClassesThat(describe("are neutral", ArchitectureTest::isNeutral))
                .orShould()
                .resideInAPackage("muehle.app.json")
                .check(PRODUCT);
    }

    @Test
    void engineAndAppAreGivenTheirClockAndTheirRandomness() {
        Set<String> forbidden = Set.of("currentTimeMillis", "nanoTime", "random", "getProperty", "getenv");
        noClasses()
                .that()
                .resideInAnyPackage(ENGINE, APP)
                .should()
                .callMethodWhere(describe(
                        "asks the platform",
                        (JavaMethodCall call) ->
                                call.getTargetOwner().getPackageName().equals("java.lang")
                                        && forbidden.contains(call.getName())))
                .check(PRODUCT);
    }

    @Test
    void staticFieldsAreFinal() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .check(PRODUCT);
    }

    @Test
    void staticFieldsOfferNothingToChange() {
        noFields()
                .that()
                .areStatic()
                .should()
                .haveRawType(
                        describe(
                                "made to be changed",
                                (JavaClass type) -> type.getName()
                                        .matches(
                                                "java\\.lang\\.(StringBuilder|ThreadLocal)|java\\.util\\.(concurrent\\..*|Array.*|Hash.*|Random)")))
                .check(PRODUCT);
        noFields()
                .that()
                .areStatic()
                .and()
                .arePublic()
                .should()
                .haveRawType(describe("an array", JavaClass::isArray))
                .check(PRODUCT);
    }

    @Test
    void nothingPutsMarkupIntoThePage() throws IOException {
        try (Stream<Path> paths = Files.walk(Project.ROOT.resolve("webapp/src/main"))) {
            for (Path source : paths.filter(Files::isRegularFile).toList()) {
                assertFalse(WRITES_MARKUP.matcher(Files.readString(source)).find(), source::toString);
            }
        }
    }

    private static boolean isNeutral(JavaClass dependency) {
        JavaClass type = dependency.getBaseComponentType();
        return type.isPrimitive()
                || type.getName()
                                .matches(
                                        "(muehle|org\\.jspecify|java\\.lang|java\\.util|java\\.nio\\.charset)\\..*|java\\.net\\.URLDecoder")
                        && !type.getName()
                                .matches("java\\.lang\\.(Thread|Runtime$|Process).*"
                                        + "|java\\.util\\.(concurrent\\..*|Random|Timer|Date|Calendar)");
    }
}
