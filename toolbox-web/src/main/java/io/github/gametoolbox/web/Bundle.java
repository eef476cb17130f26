package io.github.gametoolbox.web;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/**
 * Joins JavaScript modules from the class path into one classic script, the only kind that a page opened from disk can
 * load. The modules end up in one scope, so their top-level names must differ. The script is ASCII, and so reads the same
 * in any page's encoding. An import takes one line, in one of these forms:
 *
 * <pre>
 * import { a, b } from "./module.js";   the module's code, once
 * import "/runtime.min.js";             a minified script, as it is
 * import value from "./module.js";     its default export, if it has one
 * import text from "./style.css";       the file as a string
 * import text from "./worker.js";       a bundle of its own, as a string
 * import text from "/code.wasm";        the file gzipped, in Base64
 * </pre>
 */
final class Bundle {
    private static final Pattern IMPORT =
            Pattern.compile("import (?:(?:(\\w+)|\\{ \\w+(?:, \\w+)* }) from )?\"([^\"]+)\";");
    private static final Pattern DECLARATION = Pattern.compile("(?:const|let|class|(?:async )?function) (\\w+)");

    private final ClassLoader loader;
    private final Set<String> joined = new HashSet<>();
    private final Map<String, String> declared = new HashMap<>();
    private final StringBuilder script = new StringBuilder();

    private Bundle(ClassLoader loader) {
        this.loader = loader;
    }

    /** Throws IllegalArgumentException, naming the file, for an import of another form or a name declared twice. */
    static String of(String entry, ClassLoader loader) throws IOException {
        Bundle bundle = new Bundle(loader);
        bundle.join(entry);
        return ascii("(() => {\n\"use strict\";\n" + bundle.script + "})();\n");
    }

    private void join(String module) throws IOException {
        if (!joined.add(module)) {
            return;
        }
        for (String line : read(module, loader).lines().toList()) {
            if (line.startsWith("import ")) {
                resolve(line, module);
            } else {
                append(line.replaceFirst("^export ", ""), module);
            }
        }
    }

    private void resolve(String line, String module) throws IOException {
        Matcher parts = IMPORT.matcher(line);
        if (!parts.matches()) {
            throw new IllegalArgumentException(module + " has an import that cannot be joined: " + line);
        }
        String file = URI.create(module).resolve(parts.group(2)).toString();
        if (parts.group(1) != null && file.endsWith(".js") && read(file, loader).contains("export default ")) {
            join(file);
            int at = script.lastIndexOf("\ndefault ");
            script.replace(at + 1, at + "\ndefault".length(), "const " + parts.group(1) + " =");
        } else if (parts.group(1) != null) {
            append("const " + parts.group(1) + " = " + Json.write(text(file)) + ";", module);
        } else if (file.endsWith(".min.js")) {
            script.append(read(file, loader)).append('\n');
        } else {
            join(file);
        }
    }

    private void append(String line, String module) {
        Matcher declaration = DECLARATION.matcher(line);
        if (declaration.lookingAt()) {
            String earlier = declared.put(declaration.group(1), module);
            if (earlier != null) {
                throw new IllegalArgumentException(
                        declaration.group(1) + " is declared in both " + earlier + " and " + module);
            }
        }
        script.append(line).append('\n');
    }

    private String text(String file) throws IOException {
        if (file.endsWith(".js")) {
            return of(file, loader);
        }
        if (!file.endsWith(".wasm")) {
            return read(file, loader);
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(bytes(file, loader));
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    /** A text file, whose name begins with a slash. */
    static String read(String file, ClassLoader loader) throws IOException {
        return new String(bytes(file, loader), StandardCharsets.UTF_8).replace("\r", "");
    }

    private static byte[] bytes(String file, ClassLoader loader) throws IOException {
        try (InputStream in = loader.getResourceAsStream(file.substring(1))) {
            if (in == null) {
                throw new FileNotFoundException(file + " is not on the class path.");
            }
            return in.readAllBytes();
        }
    }

    private static String ascii(String text) {
        StringBuilder escaped = new StringBuilder();
        text.chars().forEach(c -> escaped.append(c < 0x80 ? Character.toString(c) : "\\u%04x".formatted(c)));
        return escaped.toString();
    }
}
