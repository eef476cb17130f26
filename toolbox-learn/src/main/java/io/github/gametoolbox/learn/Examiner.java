package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Standing;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import org.jspecify.annotations.Nullable;

/** Measures the model in the arena whenever its games have doubled, and keeps an earlier one that turns out to be better. */
final class Examiner<S, M> {
    /** A game of either kind for the arena, whose moves are paid for. Partners play as one, since neither can beat the other. */
    private record Metered<S, M>(S state, Playout<S, M> playout, boolean isTeam)
            implements TabletopState<Metered<S, M>, M> {
        @Override
        public int seats() {
            return isTeam ? 1 : playout.rules().seats();
        }

        @Override
        public Turn<M> turn() {
            Turn<M> turn = playout.rules().turn(state);
            if (!isTeam || turn.isChance()) {
                return turn;
            }
            return turn.isOver() ? Turn.over(turn.payoffs()[0]) : Turn.of(0, turn.moves());
        }

        @Override
        public Metered<S, M> play(M move) {
            return new Metered<>(playout.after(state, move), playout, isTeam);
        }
    }

    private final Plan<S> plan;
    private final Playout<S, M> playout;
    private byte[] champion;
    private boolean isChampionAhead;
    private long nextExam = Tuning.FIRST_EXAM;
    private int examsWithoutGain;
    private @Nullable Exam latest;

    Examiner(Plan<S> plan, Playout<S, M> playout, byte[] first) {
        this.plan = plan;
        this.playout = playout;
        champion = first;
    }

    boolean isDue(long games) {
        return games >= nextExam;
    }

    /** Takes a model that has been replaced by a beginner. It stays the best until the beginner does as well in an exam. */
    void retire(byte[] model) {
        champion = best(model);
        isChampionAhead = true;
        nextExam = 0;
        examsWithoutGain = 0;
    }

    void examine(Tutor<S, M> tutor) {
        byte[] newest = tutor.model();
        long games = tutor.games();
        Metered<S, M> start = new Metered<>(plan.start, playout, tutor.isTeam());
        Arena.Tabletop<Metered<S, M>, M> arena = arena(start).withMaxPlies(tutor.longGame());
        Strategy<Metered<S, M>, M> player = player(newest);
        long wanted = Math.max(
                Tuning.SHORTEST_EXAM, Math.min(Tuning.LONGEST_EXAM, games / Tuning.TRAINING_GAMES_PER_EXAM_GAME));
        int length = (int) (wanted / start.seats() * start.seats());
        // Once random moves are clearly beaten, a short match is enough to show that it stays so.
        boolean isEasy = latest != null && latest.findsRandomMovesEasy();
        int againstRandom = isEasy ? Tuning.SHORTEST_EXAM / start.seats() * start.seats() : length;
        long seed = playout.dice().nextInt(Integer.MAX_VALUE);
        Standing random = arena.play(player, Strategy.random(seed), againstRandom, seed);
        Standing earlier = arena.play(player, player(champion), length, seed);
        isChampionAhead = (isChampionAhead ? earlier.lead() : earlier.leadAtMost()) < 0;
        champion = isChampionAhead ? champion : newest;
        examsWithoutGain = earlier.leadAtLeast() > 0 || games < Tuning.FEWEST_GAMES_TO_STOP ? 0 : examsWithoutGain + 1;
        latest = new Exam(random, againstRandom, earlier, length, start.seats(), examsWithoutGain > 0);
        tutor.lookAhead(!latest.findsRandomMovesEasy());
        nextExam = Math.max(Tuning.FIRST_EXAM, 2 * games);
    }

    private Arena.Tabletop<Metered<S, M>, M> arena(Metered<S, M> start) {
        return plan.isDealt
                ? Arena.<Metered<S, M>, M>dealt(dice -> new Metered<>(plan.rules.start(dice), playout, start.isTeam))
                : Arena.tabletop(start);
    }

    private Strategy<Metered<S, M>, M> player(byte[] bytes) {
        SavedModel model = ModelFormat.read(bytes);
        Viewer<S, M> viewer = new Viewer<>(playout.rules(), plan.features, model.outline(), playout.meter());
        Greedy<S, M> greedy = new Greedy<>(playout, viewer, model.judge());
        return game -> {
            Turn<M> turn = playout.rules().turn(game.state());
            return turn.moves().get(greedy.best(game.state(), turn).move());
        };
    }

    /** The newest model has learnt the most. So it is the best, unless its last exam showed that training had gone astray. */
    byte[] best(byte[] newest) {
        return isChampionAhead ? champion : newest;
    }

    boolean hasStoppedGaining() {
        return examsWithoutGain >= 2;
    }

    @Nullable
    Exam latest() {
        return latest;
    }
}
