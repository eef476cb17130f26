package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.check.Check.Visit;
import io.github.gametoolbox.ai.check.RandomGames.Game;
import java.util.ArrayList;
import java.util.List;

/**
 * Chooses the positions and moves to check, and shows them to each {@link Check}. First come the positions nearest the
 * start, where a fault has a short line of moves, and then those of random games.
 *
 * <p>A game is shown from its end to its start. The last positions are the easiest to solve, and each helps to solve the
 * one before it.
 */
final class GameWalk<S, M> {
    private static final int NEAR_POSITIONS = 150;

    /** How many moves are tried in one game. That is all of them in a game the size of Reversi. */
    private static final int MOVES_PER_GAME = 600;

    /** The first game gets more, since in a very long game it may be the only one to pass through the middle. */
    private static final int MOVES_IN_THE_FIRST_GAME = 60_000;

    /** A longer game is shown in parts, so that its states are never all in memory. */
    private static final int PLIES_IN_MEMORY = 64;

    private static final int PLIES_OF_AN_ENDING = 100;
    private static final int FEW_MOVES = 3;
    private static final double LEAST_EFFORT = 1.0 / 12;

    private final Position<S, M> start;
    private final List<Check<S, M>> checks;
    private final RandomGames<S, M> randomGames;
    private final MoveSampler<M> sampler;

    GameWalk(Position<S, M> start, List<Check<S, M>> checks, long seed) {
        this.start = start;
        this.checks = checks;
        this.randomGames = new RandomGames<>(new Dice(seed));
        this.sampler = new MoveSampler<>(new Dice(seed + 1));
    }

    /** A game that is too long to finish is followed by an ending: a game from late in the last one that did finish. */
    void run(int games) {
        checks.forEach(this::showNearTheStart);
        Game<S, M> lastFinished = null;
        Position<S, M> late = null;
        for (int number = 0; number < games; number++) {
            boolean careful = number % 2 == 1;
            Game<S, M> game = randomGames.play(start, careful);
            show(game, number == 0 ? MOVES_IN_THE_FIRST_GAME : MOVES_PER_GAME);
            if (game.ended()) {
                lastFinished = game;
                late = null;
            } else if (lastFinished != null) {
                late = late == null ? lateIn(lastFinished) : late;
                show(randomGames.play(late, careful), MOVES_PER_GAME);
            }
        }
        checks.forEach(Check::finish);
    }

    private Position<S, M> lateIn(Game<S, M> game) {
        return start.replay(game.moves().subList(0, Math.max(0, game.moves().size() - PLIES_OF_AN_ENDING)));
    }

    private void showNearTheStart(Check<S, M> check) {
        check.beginGame(1);
        List<Visit<S, M>> found = new ArrayList<>();
        found.add(new Visit<>(start, () -> start, sampler.choose(start.moves(), 1)));
        for (int i = 0; i < found.size(); i++) {
            RandomGames.checkInterrupt();
            check.visit(found.get(i));
            Position<S, M> position = found.get(i).position();
            for (M move : found.get(i).moves()) {
                if (found.size() == NEAR_POSITIONS) {
                    break;
                }
                Position<S, M> next = position.play(move);
                if (!next.isOver()
                        && found.stream().noneMatch(known -> known.position().equalsState(next.state))) {
                    found.add(new Visit<>(next, () -> position.play(move), sampler.choose(next.moves(), 1)));
                }
            }
        }
        found.forEach(visit -> visit.position().requireUnchanged());
    }

    private void show(Game<S, M> game, int movesToTry) {
        double effort = effortFor(game);
        int price = Allowance.priceOfAStep((int) (game.choices() / game.moves().size()));
        double share = Math.min(1, Math.max(effort, 1.0 / price) * movesToTry / game.choices());
        Position<S, M> from = game.from();
        for (Check<S, M> check : checks) {
            check.beginGame(effort);
            showBackwards(check, from, game.moves(), share);
            check.visit(new Visit<>(from, () -> from, sampler.choose(from.moves(), share)));
        }
    }

    /** A game that is both long and wide, such as chess, has slow rules and little that can be solved. */
    private static double effortFor(Game<?, ?> game) {
        double usualChoices = Math.max(MOVES_PER_GAME, FEW_MOVES * game.moves().size());
        return Math.max(LEAST_EFFORT, Math.min(1, usualChoices / game.choices()));
    }

    /** Shows the position after each of the moves, the last one first. */
    private void showBackwards(Check<S, M> check, Position<S, M> from, List<M> moves, double share) {
        from.requireUnchanged();
        if (moves.size() > PLIES_IN_MEMORY) {
            List<M> firstHalf = moves.subList(0, moves.size() / 2);
            showBackwards(check, from.replay(firstHalf), moves.subList(firstHalf.size(), moves.size()), share);
            showBackwards(check, from, firstHalf, share);
            return;
        }
        List<Position<S, M>> positions = new ArrayList<>(List.of(from));
        for (M move : moves) {
            Position<S, M> position = positions.get(positions.size() - 1);
            if (!position.moves().contains(move)) {
                throw position.fault("The same moves were played twice, and the move " + move + " was legal only the"
                        + " first time. play() must depend on the state and the move alone, and change neither.");
            }
            positions.add(position.play(move).recorded());
        }
        for (int ply = moves.size(); ply > 0; ply--) {
            RandomGames.checkInterrupt();
            Position<S, M> position = positions.get(ply);
            Position<S, M> previous = positions.get(ply - 1);
            M move = moves.get(ply - 1);
            if (!position.isOver()) {
                check.visit(new Visit<>(position, () -> previous.play(move), sampler.choose(position.moves(), share)));
            }
        }
    }
}
