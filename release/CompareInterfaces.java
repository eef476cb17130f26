import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.util.ElementFilter;
import javax.tools.ToolProvider;

/**
 * Fails if an interface that users implement has gained a member or become sealed. Even a default method, which japicmp
 * accepts, can clash with a method of the same name in a user's class.
 *
 * <p>The arguments are two folders of jars, the old and the new. They are read by the compiler, which sees an interface as
 * a user's source code does: with all that it inherits, and without bridge methods.
 */
final class CompareInterfaces {
    /** The design calls for these. They are static, so no user's class inherits them. Remove each once it is released. */
    private static final Set<String> ALLOWED =
            Set.of("io.github.gametoolbox.ai.play.Strategy.of(io.github.gametoolbox.ai.tabletop.Equilibrium, long)");

    private final List<Path> jars;
    private final JavacTask compiler;

    private CompareInterfaces(String folder) throws IOException {
        try (Stream<Path> files = Files.list(Path.of(folder))) {
            jars = files.toList();
        }
        String classPath = jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        // The examples' own dependencies are not on the path, which would cause warnings about their annotations.
        List<String> options = List.of("-nowarn", "-cp", classPath);
        compiler = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, null);
    }

    public static void main(String[] args) throws IOException {
        Map<String, Set<String>> before = new CompareInterfaces(args[0]).openInterfaces();
        Map<String, Set<String>> after = new CompareInterfaces(args[1]).openInterfaces();
        if (before.isEmpty()) {
            throw new IllegalStateException("No interface was found in " + args[0]);
        }
        Set<String> faults = new TreeSet<>();
        before.forEach((name, members) -> {
            if (!after.containsKey(name)) {
                faults.add(name + " can no longer be implemented.");
            } else {
                after.get(name).stream()
                        .filter(member -> !members.contains(member) && !ALLOWED.contains(name + "." + member))
                        .forEach(member -> faults.add(name + " has gained " + member + "."));
            }
        });
        if (!faults.isEmpty()) {
            faults.forEach(System.err::println);
            System.err.println("A released interface must stay as it is. Add a subinterface or a sibling instead.");
            System.exit(1);
        }
        System.out.println("None of the " + before.size() + " interfaces that users implement has gained a member.");
    }

    /** The members of each public interface that is not sealed, by the interface's name. */
    private Map<String, Set<String>> openInterfaces() throws IOException {
        Map<String, Set<String>> interfaces = new TreeMap<>();
        for (String name : apiPackages()) {
            ElementFilter.typesIn(compiler.getElements().getPackageElement(name).getEnclosedElements()).stream()
                    .flatMap(CompareInterfaces::visibleTypes)
                    .filter(type ->
                            type.getKind().isInterface() && !type.getModifiers().contains(Modifier.SEALED))
                    .forEach(type -> interfaces.put(type.getQualifiedName().toString(), members(type)));
        }
        return interfaces;
    }

    private Set<String> apiPackages() throws IOException {
        Set<String> packages = new TreeSet<>();
        for (Path jar : jars) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                zip.stream()
                        .map(ZipEntry::getName)
                        .filter(file -> file.endsWith(".class") && file.contains("/") && !file.contains("/internal/"))
                        .forEach(file -> packages.add(
                                file.substring(0, file.lastIndexOf('/')).replace('/', '.')));
            }
        }
        return packages;
    }

    /** A type and those nested in it, as far as users can name them. */
    private static Stream<TypeElement> visibleTypes(TypeElement type) {
        if (!isVisible(type)) {
            return Stream.empty();
        }
        return Stream.concat(
                Stream.of(type),
                ElementFilter.typesIn(type.getEnclosedElements()).stream().flatMap(CompareInterfaces::visibleTypes));
    }

    private static boolean isVisible(Element element) {
        return element.getModifiers().contains(Modifier.PUBLIC)
                || element.getModifiers().contains(Modifier.PROTECTED);
    }

    private Set<String> members(TypeElement type) {
        return compiler.getElements().getAllMembers(type).stream()
                .filter(member -> isVisible(member) && !isStaticMethodOfSupertype(member, type))
                .map(member -> signature(member, type))
                .collect(Collectors.toSet());
    }

    /** The compiler lists these among the members, though an interface does not inherit them. */
    private static boolean isStaticMethodOfSupertype(Element member, TypeElement type) {
        return member.getKind() == ElementKind.METHOD
                && member.getModifiers().contains(Modifier.STATIC)
                && !member.getEnclosingElement().equals(type);
    }

    /** An inherited method takes the type arguments of this interface, so one that is only declared again is not new. */
    private String signature(Element member, TypeElement type) {
        if (member.getKind() != ElementKind.METHOD) {
            return member.getSimpleName().toString();
        }
        ExecutableType method = (ExecutableType) compiler.getTypes().asMemberOf((DeclaredType) type.asType(), member);
        return method.getParameterTypes().stream()
                .map(parameter -> compiler.getTypes().erasure(parameter).toString())
                .collect(Collectors.joining(", ", member.getSimpleName() + "(", ")"));
    }
}
