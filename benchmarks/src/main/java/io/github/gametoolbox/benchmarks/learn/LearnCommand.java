package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.learn.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Trains a model with the default settings, and plays it through {@link Model#player}. */
@Command(name = "learn", description = "Learns a board game, and plays a rival at equal nodes or at equal time.")
public final class LearnCommand implements Callable<Integer> {
    @Mixin
    Trial trial = new Trial();

    @Option(names = "--model", paramLabel = "FILE", description = "Play this saved model, and do not train.")
    @Nullable
    Path saved;

    @Option(names = "--save", paramLabel = "FILE", description = "Save the model there.")
    @Nullable
    Path target;

    @Override
    public Integer call() throws IOException {
        ModelFiles.requireWritable(target);
        learn(trial.game.subject());
        return 0;
    }

    private <S extends GameState<S, M>, M> void learn(Subject<S, M> subject) throws IOException {
        try (Entrant<S, M> rival = trial.rival(subject)) {
            Model<S> model = saved == null ? trial.train(subject.learner(), progress -> {}) : subject.load(saved);
            if (target != null) {
                Files.write(target, model.save());
            }
            String name = saved == null ? trial.seconds + " s" : String.valueOf(saved.getFileName());
            trial.play(subject, Map.of(name, model), rival);
        }
    }
}
