package io.github.gametoolbox.benchmarks;

import io.github.gametoolbox.benchmarks.chess.ChessMatch;
import io.github.gametoolbox.benchmarks.duel.Allowance;
import io.github.gametoolbox.benchmarks.duel.Duel;
import io.github.gametoolbox.benchmarks.duel.DuelOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How Minimax with heuristics scores at chess against a hand-written search. */
@Command(name = "strength", description = "Plays Minimax against a hand-written search at chess.")
final class StrengthCommand implements Runnable {
    @Mixin
    DuelOptions options = new DuelOptions();

    @Option(names = "--max-plies", paramLabel = "N", description = "A longer game is a draw (default: 240).")
    int maxPlies = 240;

    @Option(names = "--play-out", description = "Play on when a side has been five pawns ahead for ten plies.")
    boolean playOut;

    @Override
    public void run() {
        Allowance allowance = options.allowance();
        BadCall.requirePositive("--max-plies", maxPlies);
        Duel duel = new ChessMatch(allowance).play(options.games(), options.seed(), maxPlies, playOut);
        System.out.println(duel.report("Chess", allowance));
    }
}
