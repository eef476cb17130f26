package io.github.gametoolbox.docs;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The Java of one Markdown page, as one program.
 *
 * <p>A block with a {@code main} method is a whole file, imports and all. The other blocks are statements and local
 * types, and run in order in one method. What they must print is in a {@code text} block straight after them, or in a
 * comment at the end of a {@code println} line.
 */
record Page(Map<String, String> files, List<String> expectedLines) {
    static final String MAIN_CLASS = "Snippets";

    private static final Pattern BLOCK =
            Pattern.compile("^```java\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern PUBLIC_TYPE = Pattern.compile("public (?:final )?(?:class|record) (\\w+)");
    private static final Pattern PRINTS = Pattern.compile("println\\(.*\\); +// (.*)");

    private static final List<String> PACKAGES = List.of(
            "io.github.gametoolbox.ai",
            "io.github.gametoolbox.ai.check",
            "io.github.gametoolbox.ai.play",
            "io.github.gametoolbox.ai.tabletop",
            "io.github.gametoolbox.gallery.cards",
            "io.github.gametoolbox.gallery.checkers",
            "io.github.gametoolbox.grid",
            "io.github.gametoolbox.learn",
            "io.github.gametoolbox.web",
            "java.nio.file",
            "java.time",
            "java.util",
            "java.util.concurrent.atomic",
            "java.util.function",
            "java.util.stream");

    static Page of(String markdown) {
        Map<String, String> files = new HashMap<>();
        List<String> expected = new ArrayList<>();
        StringBuilder statements = new StringBuilder();
        for (Matcher block = BLOCK.matcher(markdown); block.find(); ) {
            String code = block.group(1);
            Matcher type = PUBLIC_TYPE.matcher(code);
            if (code.contains("static void main(") && type.find()) {
                files.put(type.group(1), code);
                statements.append(type.group(1)).append(".main(args);\n");
            } else {
                statements.append(code);
            }
            PRINTS.matcher(code).results().forEach(comment -> expected.add(comment.group(1)));
            if (block.group(2) != null) {
                block.group(2).lines().map(String::stripTrailing).forEach(expected::add);
            }
        }
        String imports = PACKAGES.stream().map(name -> "import " + name + ".*;").collect(Collectors.joining());
        files.put(
                MAIN_CLASS,
                imports + "public class " + MAIN_CLASS
                        + " { public static void main(String[] args) throws Exception {\n" + statements + "}}");
        return new Page(files, expected);
    }
}
