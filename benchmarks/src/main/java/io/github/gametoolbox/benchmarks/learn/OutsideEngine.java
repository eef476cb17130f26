package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.check.Perft;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.benchmarks.duel.Allowance;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** An engine in a process of its own. */
final class OutsideEngine<S extends GameState<S, M>, M> implements Entrant<S, M> {
    enum Protocol {
        UCI,
        UAI,
        GTP
    }

    private static final String CLOBBER = """
            [clobber8:clobber]
            maxRank = 8
            maxFile = 8
            startFen = PpPpPpPp/pPpPpPpP/PpPpPpPp/pPpPpPpP/PpPpPpPp/pPpPpPpP/PpPpPpPp/pPpPpPpP w 0 1
            """;
    private static final int ZATAXX_KEEPS_MILLIS = 10;

    private final Subject<S, M> subject;
    private final Protocol protocol;
    private final Conversation engine;
    private String name = "";

    /** Starts the engine, and checks that it answers. */
    OutsideEngine(BoardGame game, Subject<S, M> subject, Protocol protocol, List<String> command, Duration patience)
            throws IOException {
        this.subject = subject;
        this.protocol = protocol;
        engine = new Conversation(command, patience);
        try {
            greet(game);
        } catch (IOException | RuntimeException e) {
            engine.close();
            throw e;
        }
    }

    private void greet(BoardGame game) throws IOException {
        if (protocol == Protocol.GTP) {
            name = gtp("name");
            gtp("boardsize " + subject.size());
            return;
        }
        name = engine.ask(lowerCase(protocol), "id name (.*)");
        if (protocol == Protocol.UCI) {
            chooseVariant(game);
        }
    }

    /** Fairy-Stockfish ignores an unknown variant without a word, so its count of lines is held against ours. */
    private void chooseVariant(BoardGame game) throws IOException {
        if (game == BoardGame.CLOBBER) {
            Path variants = Files.createTempFile("variants", ".ini");
            try {
                engine.tell("setoption name VariantPath value " + Files.writeString(variants, CLOBBER));
                engine.ask("isready", "(readyok)");
            } finally {
                Files.delete(variants);
            }
        }
        engine.tell("setoption name UCI_Variant value " + (game == BoardGame.CLOBBER ? "clobber8" : lowerCase(game)));
        engine.tell("position startpos");
        String theirs = engine.ask("go perft 2", "Nodes searched: (.*)");
        String ours = Long.toString(Perft.lines(subject.start(), 2));
        if (!theirs.equals(ours)) {
            throw engine.failure(
                    "does not play " + game + ": it counts " + theirs + " lines of two plies, not " + ours + ".");
        }
    }

    @Override
    public Player<History<S, M>, M> newGame(Allowance allowance, long seed) {
        if (protocol == Protocol.GTP) {
            gtp("clear_board");
            return new GtpGame();
        }
        engine.tell(lowerCase(protocol) + "newgame");
        engine.ask("isready", "(readyok)");
        int kept = name.startsWith("Zataxx") ? ZATAXX_KEEPS_MILLIS : 0;
        String go = allowance.timed() ? "go movetime " + (allowance.amount() + kept) : "go nodes " + allowance.amount();
        return game -> {
            engine.tell("position startpos moves " + names(game));
            return legal(game, engine.ask(go, "bestmove (\\S+).*"));
        };
    }

    /** A GTP engine keeps the board itself, so it is told only the moves that it has not seen. */
    private final class GtpGame implements Player<History<S, M>, M> {
        private History<S, M> known = new History<>(subject.start(), List.of());

        @Override
        public M choose(History<S, M> game) {
            for (M move :
                    game.played().subList(known.played().size(), game.played().size())) {
                // GRhino passes by itself, and refuses to be told to.
                if (!subject.name(move).equals(Subject.PASS)) {
                    gtp("play " + colour() + " " + subject.name(move));
                }
                known = known.play(move);
            }
            M move = legal(game, gtp("genmove " + colour()));
            known = known.play(move);
            return move;
        }

        private String colour() {
            return known.turn() == Side.FIRST ? "black" : "white";
        }
    }

    private String gtp(String command) {
        String answer = engine.ask(command, "([=?].*)");
        if (answer.startsWith("?")) {
            throw engine.failure("refused '" + command + "': " + answer);
        }
        return answer.substring(1).strip();
    }

    private M legal(History<S, M> game, String answer) {
        return game.moves().stream()
                .filter(move -> subject.name(move).equalsIgnoreCase(answer))
                .findFirst()
                .orElseThrow(() -> engine.failure("gave the illegal move '" + answer + "' after " + names(game) + "."));
    }

    private String names(History<S, M> game) {
        return game.played().stream().map(subject::name).collect(Collectors.joining(" "));
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    String name() {
        return name;
    }

    @Override
    public void close() {
        engine.close();
    }
}
