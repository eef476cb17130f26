package io.github.gametoolbox.web;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import org.jspecify.annotations.Nullable;

/** Loads the games' own classes anew for the build, and so sees which resources they ask for. */
final class GameLoader extends ClassLoader {
    /** The build and the games must share these. */
    private static final List<String> LIBRARIES = List.of(
            "io.github.gametoolbox.ai.",
            "io.github.gametoolbox.grid.",
            "io.github.gametoolbox.learn.",
            "io.github.gametoolbox.web.");

    /** The resources that were asked for, and are there. */
    final Set<String> resources = new ConcurrentSkipListSet<>();

    /** The methods that asked, as in {@code com.example.Levels.read}. */
    final Set<String> askers = new ConcurrentSkipListSet<>();

    GameLoader(ClassLoader project) {
        super(project);
    }

    /** Whether a class belongs to a game or to a library of its own, and not to Java or the toolbox. */
    static boolean isOfAGame(String name) {
        return LIBRARIES.stream().noneMatch(name::startsWith)
                && getPlatformClassLoader().getResource(fileOf(name)) == null;
    }

    static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try (InputStream in = isOfAGame(name) ? getParent().getResourceAsStream(fileOf(name)) : null) {
            if (in == null) {
                return super.loadClass(name, resolve);
            }
            byte[] code = in.readAllBytes();
            return defineClass(name, code, 0, code.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    @Override
    public @Nullable InputStream getResourceAsStream(String name) {
        StackWalker.getInstance()
                .walk(frames ->
                        frames.filter(frame -> isOfAGame(frame.getClassName())).findFirst())
                .ifPresent(frame -> askers.add(frame.getClassName() + "." + frame.getMethodName()));
        InputStream in = getParent().getResourceAsStream(name);
        if (in != null) {
            resources.add(name);
        }
        return in;
    }
}
