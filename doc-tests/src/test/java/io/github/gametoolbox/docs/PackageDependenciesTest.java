package io.github.gametoolbox.docs;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.grid.Grid2D;
import io.github.gametoolbox.learn.Learner;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackageDependenciesTest {
    private static final String GRID = "io.github.gametoolbox.grid";
    private static final String GEOMETRY = GRID + ".internal.geometry";
    private static final String TERRAIN = GRID + ".internal.terrain";
    private static final String TEXT = GRID + ".internal.text";
    private static final String AI = "io.github.gametoolbox.ai";
    private static final String LEARN = "io.github.gametoolbox.learn";
    private static final String TABLETOP = AI + ".tabletop";
    private static final String SHARED = AI + ".internal";
    private static final String SAVE = SHARED + ".save";
    private static final String TABLE = SHARED + ".table";
    private static final String ALPHA_BETA = SHARED + ".alphabeta";
    private static final String THREADS = SHARED + ".threads";
    private static final String SOLVE = SHARED + ".solve";
    private static final String MCTS = SHARED + ".mcts";
    private static final String SEATS = SHARED + ".seats";
    private static final String GRAPH = SHARED + ".graph";
    private static final String REGRET = SHARED + ".regret";
    private static final String PUZZLE = SHARED + ".puzzle";
    private static final String ROLLOUT = SHARED + ".rollout";
    private static final String EXPECTIMAX = SHARED + ".expectimax";

    /** The types that a game is written with, and the layer of rules. They lie below the searches, whatever their package. */
    private static final Set<String> RULES = Set.of(
            AI + ".Dice",
            AI + ".GameState",
            AI + ".Outcome",
            AI + ".Side",
            TABLETOP + ".Rolls",
            TABLETOP + ".Rules",
            TABLETOP + ".TabletopState",
            TABLETOP + ".Turn",
            SEATS + ".Chance");

    /** Every package of the libraries, with the others that it may use. */
    private static final Map<String, Set<String>> MAY_USE = Map.ofEntries(
            Map.entry(GEOMETRY, Set.of()),
            Map.entry(TERRAIN, Set.of(GEOMETRY)),
            Map.entry(TEXT, Set.of()),
            Map.entry(GRID, Set.of(GEOMETRY, TERRAIN, TEXT)),
            Map.entry(SHARED, Set.of()),
            Map.entry(TABLE, Set.of(SHARED)),
            Map.entry(ALPHA_BETA, Set.of(SHARED, TABLE)),
            Map.entry(THREADS, Set.of(SHARED, TABLE, ALPHA_BETA)),
            Map.entry(SOLVE, Set.of(SHARED, TABLE, ALPHA_BETA, GRAPH)),
            Map.entry(MCTS, Set.of(SHARED, SEATS, TABLE, EXPECTIMAX)),
            Map.entry(AI, Set.of(SHARED, TABLE, ALPHA_BETA, THREADS, SOLVE, MCTS)),
            Map.entry(SEATS, Set.of(SHARED)),
            Map.entry(ROLLOUT, Set.of(SHARED, SEATS)),
            Map.entry(GRAPH, Set.of(SHARED, SEATS)),
            Map.entry(EXPECTIMAX, Set.of(SHARED, SEATS, GRAPH)),
            Map.entry(PUZZLE, Set.of(SHARED, SEATS, GRAPH)),
            Map.entry(REGRET, Set.of(SHARED, SEATS, GRAPH)),
            Map.entry(TABLETOP, Set.of(AI, SHARED, SEATS, GRAPH, EXPECTIMAX, MCTS, ROLLOUT, REGRET, PUZZLE)),
            Map.entry(SAVE, Set.of(SHARED)),
            Map.entry(AI + ".play", Set.of(AI, TABLETOP, SHARED, SAVE)),
            Map.entry(AI + ".check", Set.of(AI, TABLETOP, SHARED)),
            Map.entry(LEARN, Set.of(GRID, AI, TABLETOP, AI + ".play")));

    private static final List<URL> LIBRARIES = Stream.of(Grid2D.class, Minimax.class, Learner.class)
            .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
            .toList();
    private static final JavaClasses CLASSES = new ClassFileImporter().importUrls(LIBRARIES);

    private static List<ModuleDescriptor> modules() {
        return LIBRARIES.stream()
                .flatMap(url -> ModuleFinder.of(Path.of(URI.create(url.toString()))).findAll().stream())
                .map(ModuleReference::descriptor)
                .toList();
    }

    private static boolean isOfTheRules(JavaClass type) {
        return RULES.contains(type.getBaseComponentType().getName().split("\\$", 2)[0]);
    }

    private static boolean isAllowed(Dependency dependency) {
        String from = dependency.getOriginClass().getPackageName();
        String to = dependency.getTargetClass().getBaseComponentType().getPackageName();
        if (to.startsWith("java.") || to.equals("org.jspecify.annotations")) {
            return true;
        }
        if (isOfTheRules(dependency.getTargetClass())) {
            return !from.startsWith(GRID) && !from.equals(SHARED);
        }
        if (isOfTheRules(dependency.getOriginClass())) {
            return to.equals(SHARED);
        }
        return to.equals(from) || MAY_USE.getOrDefault(from, Set.of()).contains(to);
    }

    @Test
    void everyPackageHasItsPlace() {
        assertThat(CLASSES.stream().map(JavaClass::getPackageName).collect(Collectors.toSet()))
                .isEqualTo(MAY_USE.keySet());
    }

    @Test
    void dependenciesRunOneWay() {
        assertThat(CLASSES.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(dependency -> !dependency
                                .getTargetClass()
                                .getBaseComponentType()
                                .isPrimitive())
                        .filter(dependency -> !isAllowed(dependency))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    /** The compiler keeps a package out of what is not public. A hidden package or reflection would get round it. */
    @Test
    void subpackagesUseOnlyThePublicApi() {
        assertThat(modules().stream()
                        .flatMap(module -> module.exports().stream())
                        .filter(export -> !export.isQualified())
                        .map(ModuleDescriptor.Exports::source))
                .containsExactlyInAnyOrder(GRID, AI, TABLETOP, AI + ".play", AI + ".check", LEARN);
        assertThat(CLASSES.stream()
                        .filter(type -> type.getPackageName().startsWith(AI + "."))
                        .flatMap(type -> type.getMethodCallsFromSelf().stream())
                        .map(call -> call.getTarget().getName()))
                .isNotEmpty()
                .doesNotContain("setAccessible", "trySetAccessible", "privateLookupIn");
    }

    @Test
    void theLibrariesNeedOnlyJavaBaseAndTheLearnerTheOtherTwo() {
        assertThat(modules()).extracting(ModuleDescriptor::name).containsExactlyInAnyOrder(GRID, AI, LEARN);
        for (ModuleDescriptor module : modules()) {
            assertThat(module.requires())
                    .filteredOn(needed -> !needed.modifiers().contains(ModuleDescriptor.Requires.Modifier.STATIC))
                    .extracting(ModuleDescriptor.Requires::name)
                    .containsExactlyInAnyOrderElementsOf(
                            module.name().equals(LEARN) ? List.of("java.base", GRID, AI) : List.of("java.base"));
        }
    }
}
