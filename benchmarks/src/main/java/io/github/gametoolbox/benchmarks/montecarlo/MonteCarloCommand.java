package io.github.gametoolbox.benchmarks.montecarlo;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.MonteCarlo;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Match;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Skill;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.connectfour.Bitboard;
import io.github.gametoolbox.connectfour.BoardSize;
import io.github.gametoolbox.gallery.reversi.Reversi;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** MonteCarlo from the rules alone, against a textbook UCT or against itself at a lower level. */
@Command(
        name = "montecarlo",
        description = "Plays MonteCarlo against a textbook UCT, or each Skill against the one below.")
public final class MonteCarloCommand implements Runnable {
    private static final int OPENING_PLIES = 2;

    /** The games, each with an exploration constant from the range in which UCT did best against itself. */
    enum Game {
        HEX(0.2),
        REVERSI(0.4),
        KALAH(0.5),
        CONNECT_FOUR(0.5);

        final double exploration;

        Game(double exploration) {
            this.exploration = exploration;
        }
    }

    @Parameters(paramLabel = "GAME", description = "Any of ${COMPLETION-CANDIDATES} (default: all).")
    List<Game> chosen = List.of(Game.values());

    @Option(names = "--games", paramLabel = "N", description = "An even number for each match (default: 200).")
    int games = 200;

    @Option(names = "--nodes", paramLabel = "N", description = "For each move (default: 10000).")
    int nodes = 10_000;

    @Option(names = "--millis", paramLabel = "N", description = "Equal time for each move, in place of equal nodes.")
    @Nullable
    Integer millis;

    @Option(names = "--threads", paramLabel = "N", description = "MonteCarlo's threads against UCT (default: 1).")
    int threads = 1;

    @Option(
            names = "--exploration",
            paramLabel = "C",
            description = "UCT's constant (default: the best for each game).")
    @Nullable
    Double exploration;

    @Option(names = "--skills", description = "Play each Skill against the one below instead.")
    boolean skills;

    @Option(names = "--seed", paramLabel = "N", description = "For the openings and the players (default: 1).")
    long seed = 1;

    @Override
    public void run() {
        BadCall.requirePositive("--games", games);
        BadCall.requirePositive("--nodes", nodes);
        BadCall.requirePositive("--millis", millis == null ? 1 : millis);
        BadCall.requirePositive("--threads", threads);
        if (games % 2 != 0) {
            throw new BadCall("--games must be even, since each opening is played from both sides, but was " + games);
        }
        MarkdownTable table = new MarkdownTable("Game", "Match", "Score (95% interval)", "Result");
        for (Game game : chosen) {
            switch (game) {
                case HEX -> measure(game, Hex.start(9), table);
                case REVERSI -> measure(game, Reversi.START, table);
                case KALAH -> measure(game, Kalah.start(4), table);
                case CONNECT_FOUR -> measure(game, Bitboard.start(BoardSize.STANDARD), table);
            }
        }
        System.out.println("### MonteCarlo from the rules alone\n\n" + table);
    }

    private <S extends GameState<S, M>, M> void measure(Game game, S start, MarkdownTable table) {
        Arena<S, M> arena = new Arena<>(start).withOpeningPlies(OPENING_PLIES);
        if (!skills) {
            String limit = millis == null ? nodes + " nodes" : millis + " ms";
            report(game, "against UCT, " + limit, arena.play(engine(), uct(game), games, seed), table);
            return;
        }
        Player<S, M> below = Player.random(seed + 1);
        String name = "random";
        for (Skill skill : Skill.values()) {
            report(game, skill + " against " + name, arena.play(skill.player(seed), below, games, seed), table);
            below = skill.player(seed + 1);
            name = skill.name();
        }
    }

    private <S extends GameState<S, M>, M> Player<S, M> engine() {
        return Player.of(
                MonteCarlo.<S, M>builder().seed(seed).threads(threads).build(),
                millis == null ? Limits.nodes(nodes) : Limits.time(Duration.ofMillis(millis)));
    }

    private <S extends GameState<S, M>, M> Player<S, M> uct(Game game) {
        double constant = exploration == null ? game.exploration : exploration;
        return millis == null
                ? new Uct<>(constant, nodes, Long.MAX_VALUE, seed)
                : new Uct<>(constant, Long.MAX_VALUE, millis * 1_000_000L, seed);
    }

    private static void report(Game game, String players, Match match, MarkdownTable table) {
        String score =
                percent(match.elo()) + " (" + percent(match.eloAtLeast()) + " to " + percent(match.eloAtMost()) + ")";
        System.err.println(game + ", " + players + ": " + score);
        table.row(game.name(), players, score, match.toString());
    }

    private static String percent(double elo) {
        return String.format(Locale.ROOT, "%.0f%%", 100 / (1 + Math.pow(10, -elo / 400)));
    }
}
