package io.github.gametoolbox.docs;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.Minimax;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds toolbox-ai to a layout that can be read from the bottom up, and keeps its internals out of its API. */
class EngineLayoutTest {
    private static final String AI = "io.github.gametoolbox.ai";

    private static final Path CLASSES = Path.of(URI.create(
            Minimax.class.getProtectionDomain().getCodeSource().getLocation().toString()));

    /** A line of jdeps. The groups leave out the names of nested classes, which count as their top-level class. */
    private static final Pattern DEPENDENCY = Pattern.compile("(?m)^ +([\\w.]+)(?:\\$\\S+)? +-> ([\\w.]+)");

    /** Each top-level class, with those of the library that it uses. */
    private static final Map<String, Set<String>> USES = dependencies();

    @Test
    void onlyASealedTypeAndItsSubtypesFormACycle() {
        assertThat(USES.get(Minimax.class.getName())).contains(AI + ".GameState");
        assertThat(USES.keySet().stream()
                        .map(EngineLayoutTest::cycleThrough)
                        .distinct()
                        .filter(cycle -> cycle.size() > 1 && !isSealedFamily(cycle)))
                .as("groups of classes that all depend on each other")
                .isEmpty();
    }

    @Test
    void internalPackagesAreNeitherExportedNorOpened() {
        ModuleDescriptor module =
                ModuleFinder.of(CLASSES).find(AI).orElseThrow().descriptor();
        assertThat(module.exports())
                .extracting(ModuleDescriptor.Exports::source)
                .containsExactlyInAnyOrderElementsOf(module.packages().stream()
                        .filter(name -> !namesInternals(name))
                        .toList());
        assertThat(module.opens()).isEmpty();
        assertThat(module.isOpen()).isFalse();
    }

    @Test
    void noPublicSignatureNamesAnInternalType() {
        List<String> signatures = USES.keySet().stream()
                .filter(name -> !namesInternals(name))
                .map(EngineLayoutTest::load)
                .flatMap(EngineLayoutTest::publicSignatures)
                .toList();
        assertThat(signatures).anyMatch(signature -> signature.contains("Minimax$Builder.threads(int)"));
        assertThat(signatures.stream().filter(EngineLayoutTest::namesInternals)).isEmpty();
    }

    private static Map<String, Set<String>> dependencies() {
        StringWriter report = new StringWriter();
        PrintWriter out = new PrintWriter(report);
        int status = ToolProvider.findFirst("jdeps")
                .orElseThrow()
                .run(out, out, "-verbose:class", "-filter:none", "--ignore-missing-deps", CLASSES.toString());
        assertThat(status).as(report.toString()).isZero();
        Map<String, Set<String>> uses = new TreeMap<>();
        DEPENDENCY
                .matcher(report.toString())
                .results()
                .forEach(line -> uses.computeIfAbsent(line.group(1), name -> new TreeSet<>())
                        .add(line.group(2)));
        uses.values().forEach(used -> used.retainAll(uses.keySet()));
        return uses;
    }

    /** The classes that this one depends on and that depend on it, directly or not. It is one of them. */
    private static Set<String> cycleThrough(String name) {
        return reachableFrom(name).stream()
                .filter(other -> reachableFrom(other).contains(name))
                .collect(toCollection(TreeSet::new));
    }

    private static Set<String> reachableFrom(String start) {
        Set<String> reached = new HashSet<>(Set.of(start));
        for (Deque<String> waiting = new ArrayDeque<>(reached); !waiting.isEmpty(); ) {
            USES.get(waiting.remove()).stream().filter(reached::add).forEach(waiting::add);
        }
        return reached;
    }

    private static boolean isSealedFamily(Set<String> names) {
        return names.stream()
                .map(EngineLayoutTest::load)
                .anyMatch(head -> familyOf(head).toList().containsAll(names));
    }

    private static Stream<String> familyOf(Class<?> type) {
        Stream<Class<?>> subtypes = type.isSealed() ? Arrays.stream(type.getPermittedSubclasses()) : Stream.empty();
        return Stream.concat(Stream.of(type.getNestHost().getName()), subtypes.flatMap(EngineLayoutTest::familyOf));
    }

    /** The declarations of a type, its supertypes and its members, as far as code outside the library can see them. */
    private static Stream<String> publicSignatures(Class<?> type) {
        if (!isVisible(type.getModifiers())) {
            return Stream.empty();
        }
        return Stream.of(
                        Stream.of(type.toGenericString()),
                        Stream.concat(
                                        Stream.ofNullable(type.getGenericSuperclass()),
                                        Stream.of(type.getGenericInterfaces()))
                                .map(Type::getTypeName)
                                .map(supertype -> type.getName() + " extends " + supertype),
                        Stream.of(type.getDeclaredConstructors())
                                .filter(constructor -> isVisible(constructor.getModifiers()))
                                .map(Constructor::toGenericString),
                        Stream.concat(Stream.of(type.getDeclaredMethods()), Stream.of(type.getMethods()))
                                .filter(method -> isVisible(method.getModifiers()))
                                .map(Method::toGenericString),
                        Stream.concat(Stream.of(type.getDeclaredFields()), Stream.of(type.getFields()))
                                .filter(field -> isVisible(field.getModifiers()))
                                .map(Field::toGenericString),
                        Stream.of(type.getDeclaredClasses()).flatMap(EngineLayoutTest::publicSignatures))
                .flatMap(signatures -> signatures);
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static boolean namesInternals(String text) {
        return (text + ".").contains(".internal.");
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name, false, Minimax.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }
}
