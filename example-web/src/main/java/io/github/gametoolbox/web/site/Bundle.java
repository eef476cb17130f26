package io.github.gametoolbox.web.site;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/**
 * Joins JavaScript modules into one classic script, the only kind that a page opened from disk can load. The modules end
 * up in one scope, so their top-level names must differ. The script is ASCII, and so reads the same in any page's
 * encoding. An import takes one line, in one of these forms:
 *
 * <pre>
 * import { a, b } from "./module.js";   the module's code, once
 * import "teavm/runtime.js";            a script from TeaVM's output, as it is
 * import text from "./style.css";       the file as a string
 * import text from "./worker.js";       a bundle of its own, as a string
 * import text from "teavm/code.wasm";   the file gzipped, in Base64
 * </pre>
 */
final class Bundle {
    private static final String GENERATED = "teavm/";
    private static final Pattern IMPORT =
            Pattern.compile("import (?:(?:(\\w+)|\\{ \\w+(?:, \\w+)* }) from )?\"([^\"]+)\";");
    private static final Pattern DECLARATION = Pattern.compile("(?:const|let|class|(?:async )?function) (\\w+)");

    private final Path generated;
    private final Set<Path> joined = new HashSet<>();
    private final Map<String, Path> declared = new HashMap<>();
    private final StringBuilder script = new StringBuilder();

    private Bundle(Path generated) {
        this.generated = generated;
    }

    /** Throws IllegalArgumentException, naming the file, for an import of another form or a name declared twice. */
    static String of(Path entry, Path generated) throws IOException {
        Bundle bundle = new Bundle(generated);
        bundle.join(entry.normalize());
        return ascii("(() => {\n\"use strict\";\n" + bundle.script + "})();\n");
    }

    private void join(Path module) throws IOException {
        if (!joined.add(module)) {
            return;
        }
        for (String line : Files.readAllLines(module)) {
            if (line.startsWith("import ")) {
                resolve(line, module);
            } else {
                append(line.replaceFirst("^export ", ""), module);
            }
        }
    }

    private void resolve(String line, Path module) throws IOException {
        Matcher parts = IMPORT.matcher(line);
        if (!parts.matches()) {
            throw new IllegalArgumentException(module + " has an import that cannot be joined: " + line);
        }
        String source = parts.group(2);
        boolean isGenerated = source.startsWith(GENERATED);
        Path file = isGenerated
                ? generated.resolve(source.substring(GENERATED.length()))
                : module.resolveSibling(source).normalize();
        if (parts.group(1) != null) {
            append("const " + parts.group(1) + " = " + literal(text(file)) + ";", module);
        } else if (isGenerated) {
            script.append(Files.readString(file)).append('\n');
        } else {
            join(file);
        }
    }

    private void append(String line, Path module) {
        Matcher declaration = DECLARATION.matcher(line);
        if (declaration.lookingAt()) {
            Path earlier = declared.put(declaration.group(1), module);
            if (earlier != null) {
                throw new IllegalArgumentException(
                        declaration.group(1) + " is declared in both " + earlier + " and " + module);
            }
        }
        script.append(line).append('\n');
    }

    private String text(Path file) throws IOException {
        if (file.toString().endsWith(".js")) {
            return of(file, generated);
        }
        if (!file.toString().endsWith(".wasm")) {
            return Files.readString(file);
        }
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            Files.copy(file, gzip);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private static String literal(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\r", "")
                        .replace("\n", "\\n")
                + '"';
    }

    private static String ascii(String text) {
        StringBuilder escaped = new StringBuilder();
        text.chars().forEach(c -> escaped.append(c < 0x80 ? Character.toString(c) : "\\u%04x".formatted(c)));
        return escaped.toString();
    }
}
