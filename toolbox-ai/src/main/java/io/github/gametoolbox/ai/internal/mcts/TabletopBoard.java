package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.seats.Chance;
import io.github.gametoolbox.ai.internal.seats.Turns;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state that one descent and its playout move on. It notices when they go round in a circle. */
final class TabletopBoard<S, M> implements Playouts.Board<M> {
    /** Hashing every state would be slow, and where moves can be undone a random one soon is. */
    private static final int NODES_TO_WATCH = 400;

    S state;
    Turn<M> turn;

    /** The moves since {@link #setUp}. */
    int played;

    private final Rules<S, M> rules;

    private final Budget budget;
    private final SplitMix random;
    private final Set<S> watched = new HashSet<>();
    private final List<S> noted = new ArrayList<>();

    /** Runs the first time that a line comes back to a state, with no move of chance on the way and no secret. */
    private @Nullable Runnable atFirstCircle;

    TabletopBoard(Rules<S, M> rules, S state, Budget budget, SplitMix random, Runnable atFirstCircle) {
        this.rules = rules;

        this.budget = budget;
        this.random = random;
        this.atFirstCircle = atFirstCircle;
        this.state = state;
        this.turn = rules.turn(state);
    }

    void setUp(S start, Turn<M> firstTurn) {
        state = start;
        turn = firstTurn;
        played = 0;
        forget();
    }

    private void forget() {
        watched.clear();
        noted.clear();
    }

    /** Draws anew all that the seat to move cannot see. */
    void guess(long seed) {
        S guess = rules.guess(state, turn.seat(), new Dice(seed));
        turn = Turns.ofGuess(rules, guess, state, turn);
        atFirstCircle = atFirstCircle != null && guess.equals(state) ? atFirstCircle : null;
        state = guess;
    }

    /** Notes the state, and gives whether it was noted before, since chance last moved. */
    boolean isBack() {
        boolean isBack = noted.contains(state);
        noted.add(state);
        return isBack;
    }

    /** The state after a move, which stays unplayed here. */
    S peek(M move) {
        budget.spend();
        return rules.play(state, move);
    }

    void play(M move) {
        if (turn.isChance()) {
            forget();
        }
        state = peek(move);
        turn = rules.turn(state);
        played++;
        Runnable action = atFirstCircle;
        if (action != null && budget.nodes() < NODES_TO_WATCH && !watched.add(state)) {
            atFirstCircle = null;
            action.run();
        }
    }

    int draw() {
        return Chance.draw(turn, random::nextInt);
    }

    @Override
    public int mover() {
        return turn.isChance() ? TreeNode.CHANCE : turn.seat();
    }

    @Override
    public @Nullable M givenMove() {
        return turn.isChance() ? turn.moves().get(draw()) : null;
    }

    @Override
    public List<M> choices() {
        return turn.moves();
    }

    @Override
    public boolean advance(M move, int length) {
        play(move);
        return turn.isOver();
    }
}
