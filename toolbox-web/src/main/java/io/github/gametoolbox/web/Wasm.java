package io.github.gametoolbox.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.teavm.dependency.DependencyInfo;
import org.teavm.extension.spi.resources.ResourcesPolicy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;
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

    /** Sends division and rounding through {@link Arithmetic}, and leaves out the waiting for threads. Public for TeaVM alone. */
    public static final class Mender implements ClassHolderTransformer {
        private static final String ARITHMETIC = Arithmetic.class.getName();
        private static final String MATH = Math.class.getName();

        @Override
        public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
            String name = type.getName();

            if (name.equals(ARITHMETIC)
                    || name.startsWith("org.teavm.")
                    || (name.startsWith("java.") && !name.equals(MATH))) {
                return;
            }
            type.getMethods().stream()
                    .map(MethodHolder::getProgram)
                    .filter(Objects::nonNull)
                    .forEach(program -> program.getBasicBlocks().forEach(block -> block.forEach(Mender::mend)));
        }

        private static void mend(Instruction step) {
            if (step instanceof InvokeInstruction call
                    && call.getMethod().equals(new MethodReference(Thread.class, "join", void.class))) {
                // A Worker has no thread to wait for. If the call stayed, TeaVM would let all that can reach it pause,
                // at twice the size.
                call.delete();
            } else if (step instanceof InvokeInstruction call
                    && call.getMethod().getClassName().equals(MATH)
                    && Set.of("round", "rint").contains(call.getMethod().getName())) {
                call.setMethod(new MethodReference(ARITHMETIC, call.getMethod().getDescriptor()));
            } else if (step instanceof BinaryInstruction division
                    && (division.getOperation() == BinaryOperation.DIVIDE
                            || division.getOperation() == BinaryOperation.MODULO)
                    && (division.getOperandType() == NumericOperandType.INT
                            || division.getOperandType() == NumericOperandType.LONG)) {
                Class<?> number = division.getOperandType() == NumericOperandType.INT ? int.class : long.class;
                String method = division.getOperation() == BinaryOperation.DIVIDE ? "divide" : "modulo";
                InvokeInstruction call = new InvokeInstruction();
                call.setType(InvocationType.SPECIAL);
                call.setMethod(new MethodReference(Arithmetic.class, method, number, number, number));
                call.setArguments(division.getFirstOperand(), division.getSecondOperand());
                call.setReceiver(division.getReceiver());
                call.setLocation(division.getLocation());
                division.replace(call);
            }
        }
    }

    private Wasm() {}

    /**
     * Writes classes.wasm to a folder, which must be on the loader's class path. Gives what the code can reach.
     */
    static synchronized DependencyInfo compile(
            List<String> suppliers, List<String> files, Path folder, ClassLoader loader) throws IOException {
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
        // As on a JVM: a null or a bad index throws an exception that can be caught, and assert is off.
        teavm.setStrict(true);
        teavm.setAssertionsRemoved(true);
        teavm.getTransformers().add(Mender.class.getName());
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
        return teavm.getDependencyInfo();
    }
}
