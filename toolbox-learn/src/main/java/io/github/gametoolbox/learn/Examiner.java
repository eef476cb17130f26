package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.play.Arena;
import io.github.gametoolbox.ai.play.Standing;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.ai.tabletop.Turn;
import org.jspecify.annotations.Nullable;

/** Measures the model in the arena whenever its games have doubled, and keeps an earlier one that turns out to be better. */
final class Examiner<S, M> {
    private static final int FIRST_EXAM = 250;

    /** This keeps the exams to a small part of the time. */
    private static final int TRAINING_GAMES_PER_EXAM_GAME = 60;

    private static final int FEWEST_GAMES = 30;
    private static final int MOST_GAMES = 2_000;

    /** Exams before so many games are too short to show that learning has ended. */
    private static final int FEWEST_GAMES_TO_STOP = 16_000;

    /** A game of either kind for the arena, whose moves are paid for. */
    private record Metered<S, M>(S state, Playout<S, M> playout) implements TabletopState<Metered<S, M>, M> {
        @Override
        public int seats() {
            return playout.rules().seats();
        }

        @Override
        public Turn<M> turn() {
            return playout.rules().turn(state);
        }

        @Override
        public Metered<S, M> play(M move) {
            return new Metered<>(playout.after(state, move), playout);
        }
    }

    private final Metered<S, M> start;
    private final Viewer<S, M> viewer;
    private byte[] champion;
    private boolean isChampionAhead;
    private long nextExam = FIRST_EXAM;
    private int examsWithoutGain;
    private @Nullable Standing againstRandom;
    private @Nullable Standing againstEarlier;

    Examiner(S start, Playout<S, M> playout, Viewer<S, M> viewer, byte[] first) {
        this.start = new Metered<>(start, playout);
        this.viewer = viewer;
        champion = first;
    }

    boolean isDue(long games) {
        return games >= nextExam;
    }

    /** @param maxPlies after so many a game counts as endless */
    void examine(byte[] newest, long games, int maxPlies) {
        Arena.Tabletop<Metered<S, M>, M> arena = Arena.tabletop(start).withMaxPlies(maxPlies);
        Strategy<Metered<S, M>, M> player = player(newest);
        long length = Math.max(FEWEST_GAMES, Math.min(MOST_GAMES, games / TRAINING_GAMES_PER_EXAM_GAME));
        long seed = start.playout().dice().nextInt(Integer.MAX_VALUE);
        Standing random = arena.play(player, Strategy.random(seed), inAllSeats(FEWEST_GAMES), seed);
        Standing earlier = arena.play(player, player(champion), inAllSeats(length), seed);
        againstRandom = random;
        againstEarlier = earlier;
        isChampionAhead = earlier.leadAtMost() < 0;
        champion = isChampionAhead ? champion : newest;
        examsWithoutGain = earlier.leadAtLeast() > 0 || games < FEWEST_GAMES_TO_STOP ? 0 : examsWithoutGain + 1;
        nextExam = 2 * games;
    }

    private int inAllSeats(long games) {
        return (int) (games / start.seats() * start.seats());
    }

    private Strategy<Metered<S, M>, M> player(byte[] model) {
        Judge judge = new Judge(SavedModel.fromBytes(model).weights());
        Greedy<S, M> greedy = new Greedy<>(start.playout(), viewer, judge);
        return game -> greedy.best(game.state(), game.turn()).move();
    }

    /** The newest model has learnt the most. So it is the best, unless its last exam showed that training had gone astray. */
    byte[] best(byte[] newest) {
        return isChampionAhead ? champion : newest;
    }

    boolean hasStoppedGaining() {
        return examsWithoutGain >= 2;
    }

    @Nullable
    Standing againstRandom() {
        return againstRandom;
    }

    @Nullable
    Standing againstEarlier() {
        return againstEarlier;
    }
}
