package io.github.gametoolbox.ai.internal.mcts;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.seats.Chance;
import io.github.gametoolbox.ai.internal.seats.Turns;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The state that one descent and its playout move on. It notices when they go round in a circle. */
final class TabletopBoard<S, M> implements Playouts.Board<M> {
    /** Hashing every state would be slow, and where moves can be undone a random one soon is. */
    private static final int NODES_TO_WATCH = 400;

    /** A roll can bring a state back by luck, as in Pig. Such circles count if one node in so many closes one. */
    private static final int NODES_PER_CIRCLE = 8;

    S state;
    Turn<M> turn;

    /** The moves since {@link #setUp}. */
    int played;

    /** The first moves after which a line was back where it began, before any seat chose again. */
    final Set<M> idleMoves = new HashSet<>();

    private final Rules<S, M> rules;
    private final Budget budget;
    private final SplitMix random;

    /** The states of this line, each with the moves that it took to get there. */
    private final Map<S, Integer> watched = new HashMap<>();

    /** The states that {@link #isBack} has noted since chance last moved. */
    private final List<S> noted = new ArrayList<>();

    /** The state that the line began with. */
    private S origin;

    /** The line's first move, until a seat chooses again. */
    private @Nullable M onlyChoice;

    private int lastRoll;
    private long circles;

    /** Runs once, as soon as the game is seen to go round in circles. */
    private @Nullable Runnable atCircles;

    TabletopBoard(Rules<S, M> rules, S state, Budget budget, SplitMix random, Runnable atCircles) {
        this.rules = rules;
        this.budget = budget;
        this.random = random;
        this.atCircles = atCircles;
        this.state = state;
        this.origin = state;
        this.turn = rules.turn(state);
    }

    void setUp(S start, Turn<M> firstTurn) {
        state = start;
        turn = firstTurn;
        played = 0;
        lastRoll = 0;
        origin = start;
        watched.clear();
        noted.clear();
    }

    /** Draws anew all that the seat to move cannot see. */
    void guess(long seed) {
        S guess = rules.guess(state, turn.seat(), new Dice(seed));
        turn = Turns.ofGuess(rules, guess, state, turn);
        state = guess;
        origin = guess;
    }

    /** Whether the line has come back to where it began, with no chance on the way. */
    boolean isAtOrigin() {
        return played > 0 && lastRoll == 0 && state.equals(origin);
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
            lastRoll = played + 1;
            noted.clear();
        } else {
            onlyChoice = played == 0 ? move : turn.moves().size() == 1 ? onlyChoice : null;
        }
        state = peek(move);
        turn = rules.turn(state);
        played++;
        boolean isIdle = onlyChoice != null && state.equals(origin) && idleMoves.add(onlyChoice);
        Runnable action = atCircles;
        if (action != null && (isIdle || (budget.nodes() < NODES_TO_WATCH && showsCircles()))) {
            atCircles = null;
            action.run();
        }
    }

    private boolean showsCircles() {
        Integer before = watched.put(state, played);
        return isAtOrigin()
                || (before != null && (before >= lastRoll || ++circles * NODES_PER_CIRCLE > budget.nodes()));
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
