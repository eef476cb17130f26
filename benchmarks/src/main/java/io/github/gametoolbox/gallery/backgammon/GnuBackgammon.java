package io.github.gametoolbox.gallery.backgammon;

import io.github.gametoolbox.ai.play.Strategy;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The moves of GNU Backgammon at 0 plies without the cube, from a process of its own. */
final class GnuBackgammon implements Strategy<Backgammon, Move>, AutoCloseable {
    private static final String SET_UP = """
            set player 0 human
            set player 1 human
            set automatic roll off
            set jacoby off
            set evaluation chequerplay evaluation plies 0
            set evaluation chequerplay evaluation cubeful off
            set confirm new off
            """;

    /** GNU Backgammon keeps a record of all that it is asked, and gets slower as that grows. */
    private static final String FRESH_GAME = "new session\nset turn 1\n";

    private static final Pattern BEST = Pattern.compile("\\s*1\\. (\\w+ \\d-ply)\\s+(.*?)\\s+Eq\\..*");

    private final Process process;
    private final Writer in;
    private final BufferedReader out;

    GnuBackgammon(String program) throws IOException {
        process = new ProcessBuilder(program, "--tty", "--quiet", "--no-rc", "--lang=C")
                .redirectErrorStream(true)
                .start();
        in = process.outputWriter();
        out = process.inputReader();
        in.write(SET_UP);
    }

    @Override
    public Move choose(Backgammon game) {
        List<Move> legal = game.turn().moves();
        try {
            return legal.size() == 1 ? legal.get(0) : TypedPlay.find(game, legal, ask(game));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A board is the bar of the seat to move, its points from 1 to 24 with the enemy below 0, and the enemy's bar. */
    private String ask(Backgammon game) throws IOException {
        Board board = game.board();
        int seat = game.seat();
        StringBuilder command = new StringBuilder(FRESH_GAME + "set board simple " + board.count(seat, Board.BAR));
        for (int point = 1; point < Board.BAR; point++) {
            command.append(' ').append(board.count(seat, point) - board.enemies(seat, point));
        }
        String dice = String.valueOf(game.roll()).replace('-', ' ');
        in.write(command + " " + board.count(1 - seat, Board.BAR) + "\nset dice " + dice + "\nhint 1\n");
        in.flush();
        for (String line = out.readLine(); line != null; line = out.readLine()) {
            Matcher best = BEST.matcher(line);
            if (best.matches()) {
                if (!best.group(1).equals("Cubeless 0-ply")) {
                    throw new IOException("GNU Backgammon has other settings: " + line);
                }
                return best.group(2);
            }
        }
        throw new IOException("GNU Backgammon has ended.");
    }

    @Override
    public void close() {
        process.destroy();
    }
}
