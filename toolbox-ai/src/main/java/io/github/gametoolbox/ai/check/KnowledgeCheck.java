package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Holds each promise of the knowledge against the others, and against the true score where that can be had. */
final class KnowledgeCheck<S extends GameState<S, M>, M> implements Check<S, M> {
    private static final int FURTHER_MOVES_PER_GAME = 3_000;

    private final Knowledge<S, M> knowledge;
    private final ExactScores<S, M> exactScores = new ExactScores<>();
    private final SignCheck<S, M> signs;
    private final @Nullable KeyCheck<S, M> keys;

    /** For trying every move where the knowledge claims a bound, though the walk offers only a sample. */
    private final Allowance furtherMoves = new Allowance(30_000);

    KnowledgeCheck(Position<S, M> start, Knowledge<S, M> knowledge) {
        this.knowledge = knowledge;
        this.signs = new SignCheck<>(start);
        this.keys = start.ask("key()", knowledge::key)
                .map(key -> new KeyCheck<>(start, key, exactScores))
                .orElse(null);
    }

    @Override
    public void beginGame(double effort) {
        exactScores.beginGame(effort);
        furtherMoves.add((long) (effort * FURTHER_MOVES_PER_GAME));
    }

    @Override
    public void visit(Visit<S, M> visit) {
        Position<S, M> position = visit.position();
        Score exact = exactScores.of(position);
        checkSteady(position, visit.twin().get());
        checkEvaluation(position, exact);
        position.askLegalMoves("noisyMoves()", knowledge::noisyMoves);
        checkBounds(position, exact);
        checkCandidates(position, exact);
        checkBook(position, exact);
        if (keys != null) {
            keys.check(position, exact);
        }
        checkSuccessors(position, visit.moves());
        position.requireUnchangedBy("The knowledge");
    }

    @Override
    public void finish() {
        signs.finish();
    }

    private <T> T ask(Position<S, M> position, String hook, Function<S, T> code) {
        return position.ask(hook, () -> code.apply(position.state));
    }

    private void checkSteady(Position<S, M> position, Position<S, M> twin) {
        position.askBoth(twin, "evaluate()", knowledge::evaluate);
        position.askBoth(twin, "atLeast()", knowledge::atLeast);
        position.askBoth(twin, "atMost()", knowledge::atMost);
        if (keys != null) {
            position.askBoth(twin, "The key", keys::keyOf);
        }
    }

    private void checkEvaluation(Position<S, M> position, @Nullable Score exact) {
        int value = ask(position, "evaluate()", knowledge::evaluate);
        if (Math.abs((long) value) > Score.MAX_MARGIN) {
            throw position.fault("evaluate() gave " + value + ", past the limit of " + Score.MAX_MARGIN
                    + " in either direction. Scale it down, and leave wins to outcome().");
        }
        if (exact != null) {
            signs.add(position, value, exact);
        }
    }

    private Score atLeast(Position<S, M> position) {
        return proven(position, "atLeast()", ask(position, "atLeast()", knowledge::atLeast));
    }

    private Score atMost(Position<S, M> position) {
        return proven(position, "atMost()", ask(position, "atMost()", knowledge::atMost));
    }

    private Score proven(Position<S, M> position, String hook, Score score) {
        if (!score.isProven()) {
            throw position.fault(hook + " must give a proven score, but gave \"" + score + "\".");
        }
        return score;
    }

    private void checkBounds(Position<S, M> position, @Nullable Score exact) {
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

    private void checkCandidates(Position<S, M> position, @Nullable Score exact) {
        List<M> candidates = position.askLegalMoves("candidates()", knowledge::candidates);
        if (candidates.isEmpty()) {
            throw position.fault("candidates() gave no moves. Keep one even when all of them lose.");
        }
        if (exact != null
                && candidates.size() < position.moves().size()
                && candidates.stream().allMatch(move -> fallsShort(position, move, exact))) {
            throw position.fault("candidates() left out the best move: none of " + candidates
                    + " reaches the true score, " + exact + ".");
        }
    }

    /** Whether the move is known to be worse than the best. */
    private boolean fallsShort(Position<S, M> position, M move, Score best) {
        Position<S, M> next = position.play(move);
        if (!next.isOver() && best.equals(Score.win(1))) {
            return true;
        }
        Score score = ExactScores.ofMove(position.side(), next, () -> exactScores.of(next));
        return score != null && score.compareTo(best) < 0;
    }

    private void checkBook(Position<S, M> position, @Nullable Score exact) {
        ScoredMove<M> entry = ask(position, "bookMove()", knowledge::bookMove).orElse(null);
        if (entry == null) {
            return;
        }
        position.requireLegal("bookMove()", entry.move());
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

    /**
     * A position's score is that of its best move. So its bounds or book entry can contradict those after a move, which
     * shows a fault even where nothing can be solved.
     */
    private void checkSuccessors(Position<S, M> position, List<M> sample) {
        Score low = floor(position);
        Score high = ceiling(position);
        boolean claimsABound = !low.equals(Score.loss(1)) || !high.equals(Score.win(1));
        List<M> all = position.moves();
        List<M> moves = claimsABound && furtherMoves.take(all.size() - sample.size()) ? all : sample;
        Score bestHope = Score.loss(1);
        for (M move : moves) {
            Position<S, M> next = position.play(move);
            boolean sameSide = next.side() == position.side();
            Score sure = ExactScores.ofMove(position.side(), next, () -> sameSide ? floor(next) : ceiling(next));
            Score hope = ExactScores.ofMove(position.side(), next, () -> sameSide ? ceiling(next) : floor(next));
            if (sure != null && sure.compareTo(high) > 0) {
                blameWhicheverIsFalse(position, List.of(move));
                throw position.fault("atMost() or bookMove() allows no better than " + high + ", but the move " + move
                        + " reaches " + sure + ", by the outcome, bounds or book entry after it.");
            }
            bestHope = hope != null && hope.compareTo(bestHope) > 0 ? hope : bestHope;
            if (keys != null && !next.isOver()) {
                keys.check(next, null);
            }
        }
        if (moves.size() == all.size() && low.compareTo(bestHope) > 0) {
            blameWhicheverIsFalse(position, moves);
            throw position.fault("atLeast() or bookMove() promises " + low + ", but no move beats " + bestHope
                    + ", by the outcome, bounds or book entry after it.");
        }
    }

    /** A contradiction does not say which of two claims is false. The true score does, where it can be had. */
    private void blameWhicheverIsFalse(Position<S, M> position, List<M> moves) {
        exactScores.beginGame(1); // The check ends here either way, so it can afford new nodes.
        checkAgainstTheTrueScore(position);
        moves.forEach(move -> checkAgainstTheTrueScore(position.play(move)));
    }

    private void checkAgainstTheTrueScore(Position<S, M> position) {
        if (!position.isOver()) {
            Score exact = exactScores.of(position);
            checkBounds(position, exact);
            checkBook(position, exact);
        }
    }

    private Score floor(Position<S, M> position) {
        return bookScore(position).orElseGet(() -> atLeast(position));
    }

    private Score ceiling(Position<S, M> position) {
        return bookScore(position).orElseGet(() -> atMost(position));
    }

    private Optional<Score> bookScore(Position<S, M> position) {
        return ask(position, "bookMove()", knowledge::bookMove)
                .map(entry -> proven(position, "bookMove()", entry.score()));
    }
}
