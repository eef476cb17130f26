package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Holds each promise of the knowledge against the others, and against the true score where that can be had. */
final class KnowledgeCheck<S extends GameState<S, M>, M> {
    private static final int NODES_PER_GAME = 10_000;
    private static final int REMEMBERED_KEYS = 50_000;

    private final Knowledge<S, M> knowledge;
    private final Optional<ToLongFunction<S>> key;
    private final Truth<S, M> truth = new Truth<>();
    private final SignCheck<S, M> signs = new SignCheck<>();
    private final Map<Long, Trail<S, M>> byKey = new HashMap<>();

    KnowledgeCheck(Knowledge<S, M> knowledge, Trail<S, M> start) {
        this.knowledge = knowledge;
        this.key = start.ask("key()", knowledge::key);
    }

    /** Goes backwards: the last positions are the easiest to solve, and each helps with the one before. */
    void check(List<Trail<S, M>> positions) {
        truth.allow(NODES_PER_GAME);
        for (int i = positions.size() - 1; i >= 0; i--) {
            Trail<S, M> position = positions.get(i);
            Score exact = truth.of(position);
            checkSteady(position);
            checkEvaluation(position, exact);
            legalMoves(position, "noisyMoves()", knowledge::noisyMoves);
            checkBounds(position, exact);
            checkCandidates(position, exact);
            checkBook(position, exact);
            checkKey(position);
            checkSuccessors(position);
            String change = position.change();
            if (change != null) {
                throw position.fault("The knowledge changed the state that it was asked about, in " + change + ".");
            }
        }
    }

    void finish() {
        signs.finish();
    }

    private <T> T ask(Trail<S, M> position, String hook, Function<S, T> code) {
        return position.ask(hook, () -> code.apply(position.state));
    }

    private void checkSteady(Trail<S, M> position) {
        Trail<S, M> twin = position.again();
        requireSame(position, twin, "evaluate()", knowledge::evaluate);
        requireSame(position, twin, "atLeast()", knowledge::atLeast);
        requireSame(position, twin, "atMost()", knowledge::atMost);
        key.ifPresent(function -> requireSame(position, twin, "The key", function::applyAsLong));
    }

    private <T> void requireSame(Trail<S, M> position, Trail<S, M> twin, String hook, Function<S, T> code) {
        T first = ask(position, hook, code);
        T second = ask(twin, hook, code);
        if (!first.equals(second)) {
            throw position.fault(hook + " gave " + first + " and then " + second
                    + " for the same position. It must depend on the position alone.");
        }
    }

    private void checkEvaluation(Trail<S, M> position, @Nullable Score exact) {
        int value = ask(position, "evaluate()", knowledge::evaluate);
        if (Math.abs((long) value) > Score.MAX_MARGIN) {
            throw position.fault("evaluate() gave " + value + ", past the limit of " + Score.MAX_MARGIN
                    + " in either direction. Scale it down, and leave wins to outcome().");
        }
        if (exact != null) {
            signs.add(position, value, exact);
        }
    }

    private List<M> legalMoves(Trail<S, M> position, String hook, Function<S, List<M>> code) {
        List<M> moves = new ArrayList<>(ask(position, hook, code));
        position.requireDistinct(hook, moves);
        if (!moves.equals(position.moves)) {
            moves.forEach(move -> requireLegal(position, hook, move));
        }
        return moves;
    }

    private void requireLegal(Trail<S, M> position, String hook, M move) {
        if (!position.moves.contains(move)) {
            throw position.fault(hook + " gave " + move + ", which is missing from moves(), " + position.moves + ".");
        }
    }

    private Score atLeast(Trail<S, M> position) {
        return proven(position, "atLeast()", ask(position, "atLeast()", knowledge::atLeast));
    }

    private Score atMost(Trail<S, M> position) {
        return proven(position, "atMost()", ask(position, "atMost()", knowledge::atMost));
    }

    private Score proven(Trail<S, M> position, String hook, Score score) {
        if (!score.isProven()) {
            throw position.fault(hook + " must give a proven score, but gave \"" + score + "\".");
        }
        return score;
    }

    private void checkBounds(Trail<S, M> position, @Nullable Score exact) {
        Score low = atLeast(position);
        Score high = atMost(position);
        if (exact != null && low.compareTo(exact) > 0) {
            throw position.fault("atLeast() gave " + low + ", but the true score is " + exact + ".");
        }
        if (exact != null && high.compareTo(exact) < 0) {
            throw position.fault("atMost() gave " + high + ", but the true score is " + exact + ".");
        }
        if (low.compareTo(high) > 0) {
            throw position.fault("atLeast() gave " + low + ", which is better than atMost(), " + high + ".");
        }
    }

    private void checkCandidates(Trail<S, M> position, @Nullable Score exact) {
        List<M> candidates = legalMoves(position, "candidates()", knowledge::candidates);
        if (candidates.isEmpty()) {
            throw position.fault("candidates() gave no moves. Keep one even when all of them lose.");
        }
        if (exact != null
                && candidates.size() < position.moves.size()
                && candidates.stream().allMatch(move -> fallsShort(position, move, exact))) {
            throw position.fault("candidates() left out the best move: none of " + candidates
                    + " reaches the true score, " + exact + ".");
        }
    }

    /** Whether the move is known to be worse than the best. */
    private boolean fallsShort(Trail<S, M> position, M move, Score best) {
        Trail<S, M> next = position.play(move);
        if (!next.isOver() && best.equals(Score.win(1))) {
            return true;
        }
        Score score = Truth.before(position.turn, next, () -> truth.of(next));
        return score != null && score.compareTo(best) < 0;
    }

    private void checkBook(Trail<S, M> position, @Nullable Score exact) {
        ScoredMove<M> entry = ask(position, "bookMove()", knowledge::bookMove).orElse(null);
        if (entry == null) {
            return;
        }
        requireLegal(position, "bookMove()", entry.move());
        Score score = proven(position, "bookMove()", entry.score());
        if (exact != null && !score.equals(exact)) {
            throw position.fault("bookMove() gave " + score + ", but the true score is " + exact + ".");
        }
        if (exact != null && fallsShort(position, entry.move(), exact)) {
            throw position.fault(
                    "bookMove() gave " + entry.move() + ", which does not reach its score, " + score + ".");
        }
        if (score.compareTo(atLeast(position)) < 0 || score.compareTo(atMost(position)) > 0) {
            throw position.fault("bookMove() gave " + score + ", which is outside atLeast() and atMost().");
        }
    }

    private void checkKey(Trail<S, M> position) {
        if (key.isEmpty()) {
            return;
        }
        long value = ask(position, "The key", key.get()::applyAsLong);
        Trail<S, M> other = byKey.get(value);
        if (other != null && !other.equalsState(position.state)) {
            Score score = truth.of(position);
            Score otherScore = score == null ? null : truth.of(other);
            if (otherScore != null && !otherScore.equals(score)) {
                throw position.fault(
                        "The key " + value + " is shared by positions with unequal scores, " + score + " and "
                                + otherScore + ".",
                        other);
            }
        }
        if (other != null || byKey.size() < REMEMBERED_KEYS) {
            byKey.put(value, position);
        }
    }

    /** A score is that of the best move, so bounds and book entries can contradict each other even far from the end. */
    private void checkSuccessors(Trail<S, M> position) {
        Score high = ceiling(position);
        Score bestHope = Score.loss(1);
        for (M move : position.moves) {
            Trail<S, M> next = position.play(move);
            boolean sameSide = next.turn == position.turn;
            Score sure = Truth.before(position.turn, next, () -> sameSide ? floor(next) : ceiling(next));
            Score hope = Truth.before(position.turn, next, () -> sameSide ? ceiling(next) : floor(next));
            if (sure != null && sure.compareTo(high) > 0) {
                throw position.fault("atMost() or bookMove() allows no better than " + high + ", but the move " + move
                        + " reaches " + sure + ", by the outcome, bounds or book entry after it.");
            }
            bestHope = hope != null && hope.compareTo(bestHope) > 0 ? hope : bestHope;
            if (!next.isOver()) {
                checkKey(next);
            }
        }
        if (floor(position).compareTo(bestHope) > 0) {
            throw position.fault("atLeast() or bookMove() promises " + floor(position) + ", but no move beats "
                    + bestHope + ", by the outcome, bounds or book entry after it.");
        }
    }

    private Score floor(Trail<S, M> position) {
        return bookScore(position).orElseGet(() -> atLeast(position));
    }

    private Score ceiling(Trail<S, M> position) {
        return bookScore(position).orElseGet(() -> atMost(position));
    }

    private Optional<Score> bookScore(Trail<S, M> position) {
        return ask(position, "bookMove()", knowledge::bookMove)
                .map(entry -> proven(position, "bookMove()", entry.score()));
    }
}
