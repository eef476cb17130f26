package io.github.gametoolbox.ai;

import io.github.gametoolbox.ai.internal.Contract;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.mcts.MonteCarloHeuristics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A user's guesses as the Monte Carlo search sees them. A broken contract becomes a message that shows the state. */
final class CheckedMonteCarloHeuristics<S extends GameState<S, M>, M> implements MonteCarloHeuristics<S, M> {
    private static final float PUT_LAST = -0.5f;

    private final @Nullable Heuristics<S, M> heuristics;
    private final @Nullable Heuristics<S, M> judge;
    private final int playoutPlies;

    private record Ranked<M>(M move, int priority) {}

    CheckedMonteCarloHeuristics(EngineHooks<S, M> hooks) {
        heuristics = hooks.guesses();
        judge = hooks.judge();
        playoutPlies = judge == null ? Score.MAX_PLIES : judge.playoutPlies();
        if (playoutPlies < 0) {
            throw new IllegalStateException("playoutPlies() gave " + playoutPlies + ", but must give 0 or more");
        }
    }

    /** The priors fall with the rank, which goes by priority, and then by the user's order if there is one. */
    @Override
    public Shortlist<M> shortlist(S state, List<M> candidates, UnaryOperator<List<M>> shuffle) {
        if (heuristics == null) {
            return new Shortlist<>(shuffle.apply(candidates), rank -> 0);
        }
        List<M> plausible = plausible(heuristics, state, candidates);
        boolean ordered = !keepsOrder(plausible, state.moves());
        List<Ranked<M>> ranking = new ArrayList<>();
        for (M move : ordered ? plausible : shuffle.apply(plausible)) {
            ranking.add(new Ranked<>(move, heuristics.priority(state, move)));
        }
        ranking.sort(Comparator.<Ranked<M>>comparingInt(Ranked::priority).reversed());
        List<M> moves = new ArrayList<>();
        float[] priors = new float[ranking.size()];
        for (Ranked<M> each : ranking) {
            int rank = moves.size();
            priors[rank] = each.priority() < 0 ? PUT_LAST : ordered || each.priority() > 0 ? 2f / (2 + rank) : 0;
            moves.add(each.move());
        }
        return new Shortlist<>(moves, rank -> priors[rank]);
    }

    /** Whether {@code some} only leaves moves out of {@code all}, and has the rest in the same order. */
    private static <M> boolean keepsOrder(List<M> some, List<M> all) {
        int found = 0;
        for (int i = 0; i < all.size() && found < some.size(); i++) {
            found += Objects.equals(some.get(found), all.get(i)) ? 1 : 0;
        }
        return found == some.size();
    }

    /** Each move at most once, and only candidates: a proof must never run through a move that was merely guessed. */
    private List<M> plausible(Heuristics<S, M> guesses, S state, List<M> candidates) {
        Set<M> unused = new HashSet<>(candidates);
        List<M> plausible = new ArrayList<>();
        for (M move : Contract.given(guesses.plausibleMoves(state), "plausibleMoves() gave null", state)) {
            if (unused.remove(move)) {
                plausible.add(move);
            }
        }
        return plausible.isEmpty() ? candidates : plausible;
    }

    @Override
    public @Nullable M playoutMove(S state, SplitMix random) {
        return heuristics == null
                ? null
                : Contract.given(
                        heuristics.playoutMove(state, new Dice(random.nextLong())), "playoutMove() gave null", state);
    }

    @Override
    public boolean needsPlayouts() {
        return playoutPlies > 0;
    }

    @Override
    public boolean cutsShort(S state, int length) {
        return judge != null && length >= playoutPlies && (heuristics == null || !heuristics.isThreatened(state));
    }

    @Override
    public double winChance(S state) {
        double chance = judge == null ? 0.5 : judge.winChance(state);
        if (!(chance >= 0 && chance <= 1)) {
            throw Contract.broken("winChance() gave " + chance + ", but a chance is from 0 to 1", state);
        }
        return chance;
    }
}
