package io.github.gametoolbox.benchmarks.tabletop;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Planner;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.MarkdownTable;
import io.github.gametoolbox.gallery.twenty48.Move;
import io.github.gametoolbox.gallery.twenty48.Tidiness;
import io.github.gametoolbox.gallery.twenty48.Twenty48;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** How often the planner makes the tile 2048, and how it compares with a hand-written search. */
@Command(name = "2048", description = "Lets the planner play 2048, alone or beside a hand-written expectimax.")
public final class Twenty48Command implements Callable<Integer> {
    @Option(names = "--games", paramLabel = "N", description = "The number of games (default: 100).")
    int games = 100;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "That of the first game; the others count up (default: 1).")
    long seed = 1;

    @Option(names = "--depth", paramLabel = "N", description = "An odd number of slides and tiles (default: 5).")
    int depth = 5;

    @Option(names = "--compare", description = "Also ask two hand-written searches for every move, and time them.")
    boolean compare;

    /** A search, with the time that it has taken and how often it has chosen a move that the planner finds worse. */
    private static final class Timed {
        final String name;
        final Strategy<Twenty48, Move> search;
        long nanos;
        long moves;
        long differences;

        Timed(String name, Strategy<Twenty48, Move> search) {
            this.name = name;
            this.search = search;
        }

        Move choose(Twenty48 state) {
            long began = System.nanoTime();
            Move move = search.choose(state);
            nanos += System.nanoTime() - began;
            moves++;
            return move;
        }
    }

    @Override
    public Integer call() {
        BadCall.requirePositive("--games", games);
        if (depth < 1 || depth % 2 == 0) {
            throw new BadCall("--depth must be odd and at least 1, but was " + depth);
        }
        Timed planner = new Timed("Planner", Strategy.of(Planner.expectimax(new Tidiness()), Limits.depth(depth)));
        List<Timed> rivals = compare ? rivals() : List.of();
        int won = 0;
        for (int game = 0; game < games; game++) {
            won += wins(planner, rivals, seed + game) ? 1 : 0;
            System.err.println(won + " of " + (game + 1));
        }
        MarkdownTable table =
                new MarkdownTable("Search", "Moves", "Worse by the planner", "Seconds", "The planner's time over this");
        row(table, planner, planner);
        rivals.forEach(rival -> row(table, rival, planner));
        System.out.println("### 2048 at depth " + depth + "\n\nThe tile 2048 in " + won + " of " + games + " games.\n");
        System.out.println(table);
        return rivals.stream().allMatch(rival -> rival.differences == 0) ? 0 : 1;
    }

    private List<Timed> rivals() {
        HandWrittenOnRules onRules = new HandWrittenOnRules();
        HandWrittenOnBoard onBoard = new HandWrittenOnBoard();
        return List.of(
                new Timed("Hand-written, on the same rules", state -> onRules.choose(state, depth)),
                new Timed("Hand-written, on the bare board", state -> onBoard.choose(state.board(), depth)));
    }

    private boolean wins(Timed planner, List<Timed> rivals, long seed) {
        Round<Twenty48, Move> round = Round.of(Twenty48.START, seed);
        while (!round.turn().isOver()) {
            Move move = planner.choose(round.state());
            for (Timed rival : rivals) {
                Move other = rival.choose(round.state());
                rival.differences += other.equals(move) || isBest(other, round.state()) ? 0 : 1;
            }
            round = round.play(move);
        }
        return round.turn().payoff(0) > 0;
    }

    /** Of equal moves the planner takes the sooner, and its rivals the first. */
    private boolean isBest(Move move, Twenty48 state) {
        List<Estimate<Move>> all =
                Planner.<Twenty48, Move>expectimax(new Tidiness()).analyze(state, Limits.depth(depth));
        return all.stream()
                .anyMatch(each ->
                        each.move().equals(move) && each.payoff() == all.get(0).payoff());
    }

    private static void row(MarkdownTable table, Timed timed, Timed planner) {
        table.row(
                timed.name,
                String.valueOf(timed.moves),
                String.valueOf(timed.differences),
                MarkdownTable.number(timed.nanos / 1e9),
                MarkdownTable.number((double) planner.nanos / timed.nanos));
    }
}
