package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses the positions to check: those nearest the start, where faults have short lines, and then random games. */
final class Tour<S extends GameState<S, M>, M> {
    private static final int NEAR_POSITIONS = 150;

    /** The first game may be long enough to find the end of a very long game. Endless ones cannot afford that often. */
    private static final int FIRST_GAME_PLIES = 20_000;

    private static final int GAME_PLIES = 400;
    private static final int TRIES_FOR_A_QUIET_MOVE = 6;

    private final Trail<S, M> start;
    private final Dice dice;
    private final RulesCheck<S, M> rules;
    private final @Nullable KnowledgeCheck<S, M> knowledge;

    Tour(S start, @Nullable Knowledge<S, M> knowledge, long seed) {
        this.start = new Trail<>(start);
        if (this.start.isOver()) {
            throw new IllegalArgumentException("The game is over at the start, so there is nothing to check: " + start);
        }
        this.dice = new Dice(seed);
        this.rules = new RulesCheck<>(this.start, dice);
        this.knowledge = knowledge == null ? null : new KnowledgeCheck<>(knowledge, this.start);
    }

    void run(int games) {
        review(nearTheStart());
        for (int game = 0; game < games; game++) {
            review(randomGame(game == 0 ? FIRST_GAME_PLIES : GAME_PLIES, game % 2 == 1));
        }
        rules.finish();
        if (knowledge != null) {
            knowledge.finish();
        }
    }

    private List<Trail<S, M>> nearTheStart() {
        List<Trail<S, M>> found = new ArrayList<>(List.of(start));
        for (int i = 0; i < found.size(); i++) {
            for (Trail<S, M> next : rules.successors(found.get(i))) {
                boolean wanted = !next.isOver() && found.size() < NEAR_POSITIONS;
                if (wanted && found.stream().noneMatch(known -> known.equalsState(next.state))) {
                    found.add(next);
                }
            }
        }
        return found;
    }

    /** The positions of one game, but for a finished last one. */
    private List<Trail<S, M>> randomGame(int maxPlies, boolean careful) {
        List<Trail<S, M>> game = new ArrayList<>();
        Trail<S, M> position = start;
        while (!position.isOver() && game.size() < maxPlies) {
            game.add(position);
            List<Trail<S, M>> successors = rules.successors(position);
            position = successors.get(dice.nextInt(successors.size()));
            // Random games end early, by blunders. Careful ones reach the late positions, where knowledge has most to
            // say.
            for (int tries = 0; careful && tries < TRIES_FOR_A_QUIET_MOVE && !isQuiet(position); tries++) {
                position = successors.get(dice.nextInt(successors.size()));
            }
        }
        return game;
    }

    private boolean isQuiet(Trail<S, M> position) {
        return !position.isOver()
                && rules.someMoves(position).stream()
                        .noneMatch(move -> position.play(move).isOver());
    }

    private void review(List<Trail<S, M>> positions) {
        positions.forEach(rules::requireUnchanged);
        if (knowledge != null) {
            knowledge.check(positions);
        }
    }
}
