package io.github.gametoolbox.web;

import java.util.Collection;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.dependency.DependencyInfo;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ReferenceCache;
import org.teavm.model.instructions.StringConstantInstruction;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.parsing.ClasspathResourceProvider;

/** Looks through all the code that the games can reach in the browser, for a file that the page would lack. */
record Reach(DependencyInfo code, GameLoader loader) {
    /** TeaVM compiles these, for a disk that is always empty. */
    private static final Set<String> FILES = Set.of(
            "java.nio.file.Files",
            "java.io.File",
            "java.io.FileInputStream",
            "java.io.FileReader",
            "java.io.RandomAccessFile");

    void refuseFiles() {
        Set<String> readers = callersOf(method -> FILES.contains(method.getClassName()));
        if (!readers.isEmpty()) {
            throw new IllegalStateException(
                    String.join(" and ", readers) + " uses a file, but a browser has none. Put the"
                            + " file in src/main/resources, and read it with getResourceAsStream.");
        }
    }

    /**
     * Refuses code that names a resource which is not packed. A name may be worked out, too, so it also refuses a method that can
     * load one but was never seen to, unless the games have named some.
     */
    void refuseUnseenResources(Collection<String> packed, boolean areAnyNamed) {
        Set<String> askers = callersOf(method -> method.getClassName().startsWith("java.lang.")
                && method.getName().endsWith("ResourceAsStream"));
        if (askers.isEmpty()) {
            return;
        }
        for (String resource : mentionedResources()) {
            if (!packed.contains(resource)) {
                throw new IllegalStateException(
                        "The game may load " + resource + ", but did not during the build, so the page"
                                + " would not have it. Add withResource(\"" + resource + "\").");
            }
        }
        askers.removeAll(loader.askers);
        if (!askers.isEmpty() && !areAnyNamed) {
            throw new IllegalStateException(
                    String.join(" and ", askers) + " can load a resource, but did not during the build, so the"
                            + " page would not have it. Name each such file with WebGame.withResource, or load it in get().");
        }
    }

    /** The resources whose names stand in the games' code, whole or from the package of the class. */
    private Set<String> mentionedResources() {
        ClassHolderSource classes = new ClasspathClassHolderSource(
                new ClasspathResourceProvider(loader.getParent()), new ReferenceCache(), loader.getParent());
        Set<String> resources = new TreeSet<>();
        for (MethodReference reached : code.getReachableMethods()) {
            String name = reached.getClassName();
            ClassHolder type = GameLoader.isOfAGame(name) ? classes.get(name) : null;
            MethodHolder method = type == null ? null : type.getMethod(reached.getDescriptor());
            if (method == null || method.getProgram() == null) {
                continue;
            }
            String folder = name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/');
            method.getProgram()
                    .getBasicBlocks()
                    .forEach(block -> block.forEach(step -> {
                        if (step instanceof StringConstantInstruction text
                                && text.getConstant().matches("[\\w/ -]+\\.\\w+")) {
                            String file = text.getConstant();
                            Stream.of(file.startsWith("/") ? file.substring(1) : file, folder + file)
                                    .filter(each -> loader.getResource(each) != null)
                                    .forEach(resources::add);
                        }
                    }));
        }
        return resources;
    }

    /** The games' methods that call such a method, named as in {@link GameLoader#askers}. */
    private Set<String> callersOf(Predicate<MethodReference> called) {
        return code.getReachableMethods().stream()
                .filter(called)
                .map(code.getCallGraph()::getNode)
                .filter(Objects::nonNull)
                .flatMap(node -> node.getCallerCallSites().stream())
                .flatMap(site -> site.getCallers().stream())
                .map(CallGraphNode::getMethod)
                .filter(method -> GameLoader.isOfAGame(method.getClassName()))
                .map(method -> method.getClassName() + "." + method.getName())
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
