package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.play.Review;
import io.github.gametoolbox.ai.play.Round;
import io.github.gametoolbox.ai.play.Session;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Does the searching, as the opponent or as the analyst. It follows the referee by loading its saves. */
final class Adviser<S, M> {
    private final WebGame<S, M> game;
    private final Session<S, M> session;
    private String level = "";
    private @Nullable Verdicts<S, M> verdicts;

    Adviser(WebGame<S, M> game) {
        this.game = game;
        session = game.session(0);
    }

    /** The name of the computer's move. */
    String think(String wantedLevel, String save) {
        session.load(save);
        if (!wantedLevel.equals(level)) {
            level = wantedLevel;
            // The referee knows which of them are people, and asks only for the others.
            for (int player = 0; player < game.rules().seats(); player++) {
                session.setComputer(player, Objects.requireNonNull(game.levels().get(level)));
            }
        }
        List<M> legal = session.current().turn().moves();
        return MoveNames.of(legal).get(legal.indexOf(session.computersMove()));
    }

    List<Json> judge(String save, Limits limits) {
        session.load(save);
        return verdicts().now().apply(session.current(), limits);
    }

    /** Verdicts on the moves of some seats in a finished round. The time is shared out among those moves. */
    List<Json> review(String save, IntPredicate seats, long millis) {
        session.load(save);
        Round<S, M> round = session.current();
        List<Round<S, M>> judged = new ArrayList<>();
        for (Round<S, M> after = round; after.canUndo(); after = after.undo()) {
            judged.add(after.undo());
        }
        judged.removeIf(before -> !seats.test(before.turn().seat()));
        Review<M> review = Objects.requireNonNull(verdicts().reviewer(), "A puzzle has no review.")
                .review(round, seats, Limits.time(Duration.ofMillis(millis / Math.max(1, judged.size()))));
        Map<Integer, List<M>> legal = new HashMap<>();
        judged.forEach(before -> legal.put(before.moves().size(), before.turn().moves()));
        List<Json> all = new ArrayList<>();
        for (Review.Verdict<M> verdict : review.verdicts()) {
            List<M> moves = Objects.requireNonNull(legal.get(verdict.index()));
            all.add(new Json()
                    .with("index", verdict.index())
                    .with("lead", verdict.worth() - level(round, review))
                    .with("loss", verdict.loss())
                    .with("best", MoveNames.of(moves).get(moves.indexOf(verdict.best())))
                    .with("isProven", verdict.isProven())
                    .with("losesTheGame", verdict.losesTheGame())
                    .with("isWorst", review.worstMove(verdict.seat()).orElse(-1) == verdict.index()));
        }
        return all;
    }

    /** The worth at which nobody is ahead. Alone, it is what could be expected at the start. */
    private static double level(Round<?, ?> end, Review<?> review) {
        double[] payoffs = end.turn().payoffs();
        return payoffs.length == 1
                ? review.verdicts().get(0).worth()
                : Arrays.stream(payoffs).sum() / payoffs.length;
    }

    private Verdicts<S, M> verdicts() {
        if (verdicts == null) {
            verdicts = game.verdicts.get();
        }
        return verdicts;
    }
}
