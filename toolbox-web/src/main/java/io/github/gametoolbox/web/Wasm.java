package io.github.gametoolbox.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Runs TeaVM, which learns of the games and their resources as services. */
final class Wasm {
    /** TeaVM makes the instance of {@link Resources}, so this is the only way to reach it. */
    private static List<String> resources = List.of();

    /** Public for the ServiceLoader alone. */
    public static final class Resources implements ResourcesPolicy {
        @Override
        public String[] supplyResources(Collection<? extends String> reachableClasses) {
            return resources.toArray(String[]::new);
        }
    }

    private Wasm() {}

    /** Writes classes.wasm to a folder, which must be on the loader's class path. */
    static synchronized void compile(List<String> suppliers, List<String> files, Path folder, ClassLoader loader)
            throws IOException {
        resources = files;
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.write(services.resolve(Supplier.class.getName()), suppliers);
        Files.writeString(services.resolve(ResourcesPolicy.class.getName()), Resources.class.getName());

        TeaVMTool teavm = new TeaVMTool();
        teavm.setClassLoader(loader);
        teavm.setMainClass(Exports.class.getName());
        teavm.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        teavm.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        teavm.setObfuscated(true);
        teavm.setTargetDirectory(folder.toFile());
        try {
            teavm.generate();
        } catch (TeaVMToolException e) {
            throw new IllegalStateException("TeaVM failed.", e);
        }
        if (!teavm.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    teavm.getDependencyInfo().getCallGraph(),
                    teavm.getProblemProvider(),
                    new ConsoleTeaVMToolLog(false));
            throw new IllegalStateException(
                    "The game uses a part of Java that the browser lacks. The lines above name"
                            + " each such call, and the way to it from your code. Replace it, or keep it out of the game's reach.");
        }
    }
}
