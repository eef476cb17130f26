package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Heuristics;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;

/**
 * Looks for faults in a game's rules and knowledge. Call it from any test framework:
 *
 * <pre>{@code
 * Checker.check(Kalah.of(6, 4), new KalahKnowledge());
 * Checker.checkTabletop(Pig.to(100));   // a game with dice, secrets or any number of seats
 * }</pre>
 *
 * <p>It looks at the positions nearest the start and then plays seeded random games. The first fault is an
 * {@link AssertionError} that says what is wrong, and shows the moves from the start and the state. If the game's own
 * code threw, that is its cause.
 *
 * <p>The checker samples, so passing is evidence and not proof. In a game as large as chess it tries only some of the
 * moves in each position, the rarest first. Its work is bounded by counts and never by the clock.
 */
public final class Checker {
    private static final int DEFAULT_GAMES = 100;

    private Checker() {}

    /**
     * Checks the rules in 100 games. It finds:
     *
     * <ul>
     *   <li>a {@code play} that changes a state, or gives different states for the same move;
     *   <li>an {@code equals} that joins different positions or never joins any, as with an array in a record, and a
     *       {@code hashCode} that disagrees with it;
     *   <li>duplicate moves, no moves while the game is on, and moves that do not compare by {@code equals};
     *   <li>a null or an exception from any of the four methods.
     * </ul>
     *
     * <p>It cannot know of a legal move that the rules never offer. {@link Perft} finds that, given a published count.
     *
     * @param start where the games begin
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @throws AssertionError at the first fault
     * @throws IllegalArgumentException if the game is over at the start
     * @throws CancellationException if the thread is interrupted; its flag stays set
     */
    public static <S extends GameState<S, M>, M> void check(S start) {
        Position<S, M> first = ongoing(new Position<S, M>(start, Rules::of));
        new GameWalk<>(first, List.of(new RulesCheck<>(first, 0, (one, other) -> {})), 0).run(DEFAULT_GAMES);
    }

    /**
     * Checks the rules as {@link #check(GameState)} does, and the knowledge. It fails in the same ways, and finds:
     *
     * <ul>
     *   <li>a false bound, a key shared by unequal scores, candidates without a best move, and a wrong book entry;
     *   <li>an evaluation past the limit, or with the wrong sign for one side or both. That is one which prefers lost
     *       positions to won ones far more often than chance explains. A merely poor evaluation is no fault.
     *   <li>a move that is not legal, an answer that varies for one state, a null or an exception from any hook.
     * </ul>
     *
     * <p>If the knowledge is a {@link Heuristics}, a bad guess is no fault either. But these are:
     *
     * <ul>
     *   <li>a plausible move or playout move that is not legal, and a plausible move that is given twice;
     *   <li>a pass that leaves the turn where it was, or gives a finished game;
     *   <li>a hash that differs for equal states;
     *   <li>a chance of winning outside 0 to 1, and a playout of fewer than 0 plies.
     * </ul>
     *
     * <p>The true scores come from the rules alone, for the positions that a few thousand nodes can solve. In a large game
     * those lie near the end, so check a small board too.
     *
     * @param start where the games begin
     * @param knowledge what is claimed about the game
     * @param <S> the type of a state
     * @param <M> the type of a move
     */
    public static <S extends GameState<S, M>, M> void check(S start, Knowledge<S, M> knowledge) {
        check(start, knowledge, DEFAULT_GAMES, 0);
    }

    /**
     * Checks as {@link #check(GameState, Knowledge)} does, in more, fewer or other games.
     *
     * @param start where the games begin
     * @param knowledge what is claimed about the game; {@code new Knowledge<>() {}} claims nothing
     * @param games how many random games to play
     * @param seed chooses the games, in the same way on every JVM
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @throws IllegalArgumentException if {@code games} is below 1
     */
    public static <S extends GameState<S, M>, M> void check(S start, Knowledge<S, M> knowledge, int games, long seed) {
        requireGames(games);
        Objects.requireNonNull(knowledge, "knowledge");
        Position<S, M> first = ongoing(new Position<S, M>(start, Rules::of));
        Check<S, M> promises = new KnowledgeCheck<>(first, knowledge);
        List<Check<S, M>> checks;
        if (knowledge instanceof Heuristics<S, M> heuristics) {
            HeuristicsCheck<S, M> guesses = new HeuristicsCheck<>(first, heuristics, seed);
            checks = List.of(new RulesCheck<>(first, seed, guesses::requireSameHash), promises, guesses);
        } else {
            checks = List.of(new RulesCheck<>(first, seed, (one, other) -> {}), promises);
        }
        new GameWalk<>(first, checks, seed).run(games);
    }

    /**
     * Checks a game with dice, secrets or any number of seats, in 100 games. It finds the faults that
     * {@link #check(GameState)} does, and fails in the same ways. It also finds:
     *
     * <ul>
     *   <li>a seat out of range, a {@code seats()} that changes, a weight below 1, and payoffs that are not one finite
     *       number for each seat;
     *   <li>a {@code guess} that changes whether the seat is to move or what moves it has, or that cannot be played on;
     *   <li>a {@code guess} that depends on a secret, or on chance other than its dice. From the same dice, a state and a
     *       guess of it must give equal guesses. So put the unseen cards in a fixed order before you shuffle them.
     *   <li>a {@code guess} that ignores its dice, or that seldom can be the true state, as when it loses the score.
     * </ul>
     *
     * <p>It cannot know what your rules mean to hide. A secret that every guess leaves as it is passes for public.
     *
     * @param start where the games begin. If it holds a deal, check several.
     * @param <S> the type of a state
     * @param <M> the type of a move
     */
    public static <S extends TabletopState<S, M>, M> void checkTabletop(S start) {
        checkTabletop(start, DEFAULT_GAMES, 0);
    }

    /**
     * Checks as {@link #checkTabletop(TabletopState)} does, in more, fewer or other games.
     *
     * @param start where the games begin
     * @param games how many random games to play
     * @param seed chooses the games, in the same way on every JVM
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @throws IllegalArgumentException if {@code games} is below 1
     */
    public static <S extends TabletopState<S, M>, M> void checkTabletop(S start, int games, long seed) {
        requireGames(games);
        Position<S, M> first = ongoing(new Position<S, M>(start, Rules::tabletop));
        List<Check<S, M>> checks = List.of(
                new RulesCheck<>(first, seed, (one, other) -> {}),
                new GuessCheck<>(seed),
                new GuessRangeCheck<>(first, seed));
        new GameWalk<>(first, checks, seed).run(games);
    }

    private static void requireGames(int games) {
        if (games < 1) {
            throw new IllegalArgumentException("games must be at least 1, but was " + games);
        }
    }

    private static <S, M> Position<S, M> ongoing(Position<S, M> first) {
        if (first.isOver()) {
            throw new IllegalArgumentException(
                    "The game is over at the start, so there is nothing to check: " + first.state);
        }
        return first.recorded();
    }
}
