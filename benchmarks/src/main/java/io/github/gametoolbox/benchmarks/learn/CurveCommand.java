package io.github.gametoolbox.benchmarks.learn;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.benchmarks.BadCall;
import io.github.gametoolbox.learn.Learner;
import io.github.gametoolbox.learn.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Takes snapshots from one training, and plays their matches only when it has ended. */
@Command(name = "learn-curve", description = "Plots a model's strength against its training time, as SVG.")
public final class CurveCommand implements Callable<Integer> {
    @Mixin
    Trial trial = new Trial();

    @Option(names = "--plot", paramLabel = "FILE", description = "The picture to write.")
    @Nullable
    Path plot;

    @Option(
            names = "--at",
            paramLabel = "N",
            split = ",",
            description =
                    "The seconds of the snapshots before the end (default: the whole time, halved up to six times).")
    List<Integer> at = new ArrayList<>();

    @Option(names = "--save", paramLabel = "FOLDER", description = "Save the snapshots there, as GAME-SECONDS.model.")
    @Nullable
    Path target;

    @Option(
            names = "--models",
            paramLabel = "FOLDER",
            description = "Play the snapshots that --save wrote with these --seconds and --at, and do not train.")
    @Nullable
    Path saved;

    @Override
    public Integer call() throws IOException {
        ModelFiles.requireWritable(plot);
        if (target != null) {
            ModelFiles.requireWritable(snapshot(Files.createDirectories(target), trial.seconds));
        }
        measure(trial.game.subject());
        return 0;
    }

    private <S extends GameState<S, M>, M> void measure(Subject<S, M> subject) throws IOException {
        try (Entrant<S, M> rival = trial.rival(subject)) {
            List<Integer> times = times();
            List<Model<S>> snapshots = new ArrayList<>();
            if (saved == null) {
                train(subject.learner(), times, snapshots);
            } else {
                for (int seconds : times) {
                    snapshots.add(subject.load(snapshot(saved, seconds)));
                }
            }
            Map<String, Model<S>> models = new LinkedHashMap<>();
            for (int i = 0; i < times.size(); i++) {
                models.put(times.get(i) + " s", snapshots.get(i));
                if (target != null) {
                    Files.write(snapshot(target, times.get(i)), snapshots.get(i).save());
                }
            }
            Map<String, List<Double>> scores = trial.play(subject, models, rival);
            if (plot != null && !scores.isEmpty()) {
                Files.writeString(plot, Curves.svg(times, scores));
            }
        }
    }

    private List<Integer> times() {
        if (at.stream().anyMatch(seconds -> seconds < 1 || seconds > trial.seconds)) {
            throw new BadCall("--at must be from 1 to --seconds, but was " + at);
        }
        Stream<Integer> early = at.isEmpty()
                ? Stream.iterate(trial.seconds, time -> time > 0, time -> time / 2)
                        .limit(7)
                : at.stream();
        return Stream.concat(early, Stream.of(trial.seconds))
                .distinct()
                .sorted()
                .toList();
    }

    /** A snapshot is the model of the first report at or after its time, and reports come about once a second. */
    private <S> void train(Learner<S> learner, List<Integer> times, List<Model<S>> snapshots) {
        Model<S> last = trial.train(learner, progress -> {
            while (snapshots.size() < times.size() - 1
                    && progress.elapsed().toSeconds() >= times.get(snapshots.size())) {
                snapshots.add(progress.model());
                System.err.println(progress);
            }
        });
        snapshots.addAll(Collections.nCopies(times.size() - snapshots.size(), last));
    }

    private Path snapshot(Path folder, int seconds) {
        return folder.resolve(trial.game + "-" + seconds + ".model");
    }
}
