package io.github.gametoolbox.gallery.sokoban;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.TerminalRound;
import io.github.gametoolbox.ai.tabletop.Puzzles;
import io.github.gametoolbox.gallery.internal.Launcher;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Sokoban in the terminal, with hints. The arguments are the number of a level, and an XSB or SOK file to take it from. */
public final class Main {
    private static final String RULES = """
            Push each box ($) onto a goal (.), where it shows as *. You (@, or + on a goal)
            walk by yourself. You can push one box at a time, and never pull. Type a box's
            cell and a way, such as d3 right or d3r.
            """;

    /** A form in which levels are shared, and something that it holds when it is read as UTF-8. */
    private record Form(String name, String mark) {}

    private static final List<Form> OTHER_FORMS = List.of(
            new Form("a ZIP archive, or a document that is one", "PK\3\4"),
            new Form("RTF", "{\\rtf"),
            new Form("XML, in the SLC format", "<SokobanLevels"),
            new Form("UTF-32 text", "\0\0\0#\0\0\0"),
            new Form("UTF-16 text", "\0#\0"));

    private static final int MAX_BYTES = 10_000_000;
    private static final Limits HINT = Limits.time(Duration.ofSeconds(3));

    static final String OWN_LEVELS = """
            ; One box
            #######
            #     #
            # @$  #
            #   . #
            #######

            ; Round the pillar
            #######
            #.    #
            # #$# #
            # $@  #
            #   #.#
            #######

            ; The store room
            ########
            #   # .#
            #      #
            #@#$ # #
            #  $  .#
            ########

            ; Make way
             #######
            ##  #  #
            #     .#
            # # #. #
            # $$$ @#
            ###  .##
              #####
            """;

    private Main() {}

    public static void main(String[] args) {
        try {
            play(args);
        } catch (IOException e) {
            Launcher.refuse("Could not read the file. " + e);
        } catch (IllegalArgumentException e) {
            Launcher.refuse(String.valueOf(e.getMessage()));
        }
    }

    private static void play(String[] args) throws IOException {
        boolean hasNumber = args.length > 0 && args[0].matches("\\d{1,9}");
        int number = hasNumber ? Integer.parseInt(args[0]) : 1;
        String file = String.join(" ", List.of(args).subList(hasNumber ? 1 : 0, args.length));
        List<Board> levels = Levels.find(file.isEmpty() ? OWN_LEVELS : read(Path.of(file)));
        if (number < 1 || number > levels.size()) {
            throw new IllegalArgumentException(
                    "There is no level " + number + ". They go from 1 to " + levels.size() + ".");
        }
        Sokoban level = levels.get(number - 1).level();
        PushesNeeded bound = new PushesNeeded(level);

        System.out.println("Level " + number + " of " + levels.size() + ".");
        Launcher.play(
                RULES,
                new TerminalRound<>(Round.of(level, 0))
                        .withView(new SokobanView(level.tiles))
                        .withSolutions(game -> Puzzles.shortest(game, bound, HINT)));
    }

    private static String read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new IllegalArgumentException("The file is larger than 10 MB, the limit for levels.");
            }
            return requirePlain(new String(bytes, StandardCharsets.UTF_8));
        }
    }

    static String requirePlain(String text) {
        for (Form form : OTHER_FORMS) {
            if (text.contains(form.mark())) {
                throw new IllegalArgumentException("The file is " + form.name()
                        + ". Save its levels as plain text in UTF-8, in the XSB or SOK format.");
            }
        }
        return text;
    }
}
