package io.github.gametoolbox.web;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.StringJoiner;
import java.util.StringTokenizer;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/**
 * Joins JavaScript modules from the class path into one classic script, the only kind that a page opened from disk can
 * load. Each module keeps a scope of its own. The script is ASCII, and so reads the same in any page's encoding. An import takes
 * one line, in one of these forms:
 *
 * <pre>
 * import { a, b } from "./module.js";   what the module exports
 * import value from "./module.js";      its default export
 * import text from "./style.css";       the file as a string
 * import text from "/code.wasm";        the file gzipped, in Base64
 * import "/runtime.min.js";             a minified script, as it is
 * </pre>
 *
 * <p>No bundler on Maven Central can take this over. Closure Compiler refuses private fields and needs Java 21, and esbuild is
 * there only for Linux, or through a download from elsewhere.
 */
final class Bundle {
    static final String HOME = "/io/github/gametoolbox/web/";

    private static final String DEFAULT = "export default ";

    private static final String INDENT_AND_COMMENT = "(?m)^ *(/\\*(?s:.*?)\\*/|//.*)?\\s*";

    /** White space beside punctuation, which is in a group and stays. CSS also needs no semicolon before a closing brace. */
    private static final String SPACE_IN_CSS = ";\n(?=})| ?([{};,])\\s*|(:) ";

    private static final String BREAK_IN_CODE = "([{,\\[])\n|\n([}.)?:])";

    private final ClassLoader loader;
    private final List<String> joined = new ArrayList<>();
    private final StringBuilder script = new StringBuilder();

    private Bundle(ClassLoader loader) {
        this.loader = loader;
    }

    /** Throws IllegalArgumentException, naming the file, for an import of another form. */
    static String of(String entry, ClassLoader loader) throws IOException {
        return of(entry, source(entry, loader), loader);
    }

    /** For a module that is in no file. Its imports begin with a slash. */
    static String ofText(String code, ClassLoader loader) throws IOException {
        return of("/main", code, loader);
    }

    private static String of(String entry, String code, ClassLoader loader) throws IOException {
        Bundle bundle = new Bundle(loader);
        bundle.join(entry, code);
        return ascii("(() => {\n\"use strict\";\n" + bundle.script + "})();\n");
    }

    /** Adds a module after those that it imports, and gives the name of the object with its exports. */
    private String join(String module) throws IOException {
        return joined.contains(module) ? "$" + joined.indexOf(module) : join(module, source(module, loader));
    }

    private String join(String module, String text) throws IOException {
        StringBuilder code = new StringBuilder();
        StringJoiner exports = new StringJoiner(", ", "{ ", " }");
        for (String line : text.lines().toList()) {
            String joinable =
                    line.startsWith(DEFAULT) ? "export const $default = " + line.substring(DEFAULT.length()) : line;
            if (joinable.startsWith("export ")) {
                joinable = joinable.substring("export ".length());
                exports.add(nameDeclaredIn(joinable));
            }
            code.append(line.startsWith("import ") ? resolve(line, module) : joinable)
                    .append('\n');
        }
        script.append("const $" + joined.size() + " = (() => {\n" + code + "return " + exports + ";\n})();\n");
        joined.add(module);
        return "$" + joined.indexOf(module);
    }

    private static String nameDeclaredIn(String declaration) {
        StringTokenizer words = new StringTokenizer(declaration, " (=");
        if (words.nextToken().equals("async")) {
            words.nextToken();
        }
        return words.nextToken();
    }

    /** The code that stands in for an import. */
    private String resolve(String line, String module) throws IOException {
        String[] parts = line.split("\"", -1);
        if (parts.length != 3 || parts[0].contains(" as ")) {
            throw new IllegalArgumentException(module + " has an import that cannot be joined: " + line);
        }
        String file = URI.create(module).resolve(parts[1]).toString();
        if (!parts[0].endsWith(" from ")) {
            return read(file, loader);
        }
        String names = parts[0].substring("import ".length(), parts[0].length() - " from ".length());
        return "const " + names + " = " + (names.startsWith("{") ? join(file) : defaultOf(file)) + ";";
    }

    private String defaultOf(String file) throws IOException {
        if (file.endsWith(".js")) {
            return join(file) + ".$default";
        }
        return file.endsWith(".wasm") ? packed(file, loader) : Json.write(source(file, loader));
    }

    /**
     * The library's own files lose the comments that begin a line, and some white space. So a comment after code must stand where no line
     * break is dropped. A user's files stay as they are, since they might have such text in a string.
     */
    private static String source(String file, ClassLoader loader) throws IOException {
        String text = read(file, loader);
        if (!file.startsWith(HOME)) {
            return text;
        }
        return text.replaceAll(INDENT_AND_COMMENT, "")
                .replaceAll(file.endsWith(".css") ? SPACE_IN_CSS : BREAK_IN_CODE, "$1$2");
    }

    private static final class BestGzip extends GZIPOutputStream {
        BestGzip(OutputStream out) throws IOException {
            super(out);
            def.setLevel(Deflater.BEST_COMPRESSION);
        }
    }

    /** A file gzipped, as a string in Base64. */
    static String packed(String file, ClassLoader loader) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new BestGzip(packed)) {
            gzip.write(bytes(file, loader));
        }
        return Json.write(Base64.getEncoder().encodeToString(packed.toByteArray()));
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
