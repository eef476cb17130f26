package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Player;
import io.github.gametoolbox.ai.play.Skill;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.benchmarks.duel.Duel;
import io.github.gametoolbox.learn.Model;
import io.github.gametoolbox.learn.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Takes models from one training of Breakthrough whenever its time has doubled, and plays them all at equal nodes. */
@Command(name = "learn-curve", description = "Plots the strength at Breakthrough against the training time, as SVG.")
public final class CurveCommand implements Callable<Integer> {
    private static final Limits NODES = Limits.nodes(2_000);

    @Parameters(paramLabel = "FILE", description = "The picture to write.")
    Path file = Path.of("learning.svg");

    @Option(names = "--seconds", paramLabel = "N", description = "The whole training (default: 64).")
    int seconds = 64;

    @Option(names = "--pairs", paramLabel = "N", description = "Pairs of games for each point (default: 50).")
    int pairs = 50;

    @Override
    public Integer call() throws IOException {
        BadCall.requirePositive("--seconds", seconds);
        BadCall.requirePositive("--pairs", pairs);
        Files.writeString(file, plot(BoardGame.BREAKTHROUGH.subject()));
        return 0;
    }

    private <S extends GameState<S, M>, M> String plot(Subject<S, M> subject) {
        List<Progress<S>> stages = new ArrayList<>();
        Model<S> last = subject.learner()
                .withProgress(progress -> {
                    if (progress.elapsed().toSeconds() >= 1L << stages.size()) {
                        stages.add(progress);
                    }
                })
                .train(Limits.time(Duration.ofSeconds(seconds)));
        List<Curves.Point> againstSkill = new ArrayList<>();
        List<Curves.Point> againstLast = new ArrayList<>();
        for (Progress<S> stage : stages) {
            againstSkill.add(play(subject, stage, Skill.EASY.player(1)));
            againstLast.add(play(subject, stage, Player.of(subject.engine(last), NODES)));
        }
        System.out.println(againstSkill + "\n" + againstLast);
        return Curves.svg("against Skill.EASY", againstSkill, "against the model after " + seconds + " s", againstLast);
    }

    private <S extends GameState<S, M>, M> Curves.Point play(
            Subject<S, M> subject, Progress<S> stage, Player<S, M> opponent) {
        Player<S, M> player = Player.of(subject.engine(stage.model()), NODES);
        double elo = new Arena<>(subject.start())
                .play(player, opponent, 2 * pairs, 1)
                .elo();
        return new Curves.Point(stage.elapsed().toMillis() / 1e3, Duel.percent(elo));
    }
}
