package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.play.Session;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Turn;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/**
 * Plays a game during the build. So most mistakes in a scene or in the clicks show there, with a stack trace, and not in a
 * visitor's browser.
 *
 * <p>Random play seldom gets to a promotion or a rare card. So it prefers a move to a position that it has seldom reached, and
 * then one that it has seldom made.
 */
final class Rehearsal<S, M> {

    private static final int FEWEST_ROUNDS = 5;
    private static final int MOVES_OF_A_ROUND = 400;
    private static final int MOVES_ON_POSTER = 16;
    private static final int MOST_STEPS = 6;

    /** Further rounds are played until so many legal moves have been looked at. A scene counts as some, since it takes longer. */
    private static final int MOVES_TO_LOOK_AT = 100_000;

    private static final int MOVES_FOR_A_SCENE = 10;

    /** The resources that the scenes have named. */
    final Set<String> pictures = new TreeSet<>();

    private final WebGame<S, M> game;
    private final Rules<S, M> rules;
    private final Session<S, M> session;
    private final Seats seats;
    private final Dice dice = new Dice(1);
    private final Map<String, Integer> timesMade = new HashMap<>();
    private final Map<Integer, Integer> timesReached = new HashMap<>();
    private int lookedAt;

    /** Whether anything is ever shown below the board. The page then keeps room for it, so that the board keeps its size. */
    private boolean hasStrip;

    /** Whether a game for one pays points, and not just a win or a loss. */
    private boolean hasScore;

    /** Whether no round has had dice or secrets, so that friends can play by link. */
    private boolean isOpen = true;

    Rehearsal(WebGame<S, M> game) {
        this.game = game;
        rules = game.rules();
        if (rules.seats() > Seats.MOST) {
            throw new IllegalStateException(
                    "A page has up to " + Seats.MOST + " seats, but the game has " + rules.seats() + ".");
        }
        if (!game.styles.isEmpty() && game.styles.size() != rules.seats()) {
            throw new IllegalStateException(
                    "withSeat names " + game.styles.size() + " seats, but the game has " + rules.seats() + ".");
        }
        session = game.session(1);
        seats = game.seats(session, "");
    }

    /** Plays, and gives what the element must know before its Workers have started. */
    Json run() {
        int fewest = Math.max(FEWEST_ROUNDS, game.games.size());
        for (; session.round() <= fewest || lookedAt < MOVES_TO_LOOK_AT; session.nextRound()) {
            if (session.current().turn().isOver() && session.round() <= fewest) {
                throw new IllegalStateException("The game is over before it starts: "
                        + session.current().state());
            }
            playRound(session.round() <= fewest);
        }
        if (game.model == null) {
            // Making a level may load a resource, which the build then sees.
            game.levels().values().forEach(level -> Objects.requireNonNull(level.apply(0), "A level is null."));
        }
        return new Json()
                .with("tag", game.tag)
                .with("title", game.title)
                .with("rules", game.rules)
                .with(
                        "levels",
                        rules.seats() == 1
                                ? List.of()
                                : List.copyOf(game.levels().keySet()))
                .with("hasStrip", hasStrip)
                .with("hasScore", hasScore)
                .with("hasReview", game.hasReview)
                .with("isForFriends", isOpen && rules.seats() > 1)
                .with("poster", poster().json());
    }

    private Drawing poster() {
        Session<S, M> opening = game.session(1);
        Dice moves = new Dice(1);
        for (int played = 0; played < MOVES_ON_POSTER && rules.seats() > 1; played++) {
            List<M> legal = opening.current().turn().moves();
            if (!legal.isEmpty()) {
                opening.play(legal.get(moves.nextInt(legal.size())));
            }
        }
        S state = game.poster != null ? game.poster : opening.current().state();
        int viewer = opening.seatOf(0);
        Drawing poster =
                new Drawing(game.scene.apply(rules.view(state, viewer), viewer), game.seats(opening, ""), viewer);
        poster.pictures().forEach(pictures::add);
        return poster;
    }

    private void playRound(boolean isThorough) {
        for (int played = 0; ; played++) {
            Turn<M> turn = session.current().turn();
            int mover = turn.isOver() ? 0 : turn.seat();
            for (int seat = 0; seat < rules.seats(); seat++) {
                if (seat == mover || isThorough) {
                    lookFrom(seat, seat == mover ? turn.moves() : List.of(), isThorough);
                }
            }
            if (played == MOVES_OF_A_ROUND || turn.isOver()) {
                hasScore |= turn.isOver() && rules.seats() == 1 && turn.payoffs()[0] != Math.signum(turn.payoffs()[0]);
                isOpen = isOpen && session.current().isOpen();
                if (isThorough) {
                    session.save();
                }
                return;
            }
            session.play(rarest(turn.moves()));
        }
    }

    private void lookFrom(int seat, List<M> legal, boolean isThorough) {
        Scene draft = null;
        for (int steps = 0; steps <= MOST_STEPS && (steps == 0 || draft != null); steps++) {
            View<S, M> view = new View<>(game, seats, session.audience(seats.playerAt(seat)), seat, draft);
            if (isThorough) {
                Json drawn = view.drawing.json();
                if (steps == 0) {
                    refuseMadeUpSecrets(view, seat, drawn);
                }
            }
            Choices<M> choices = view.choices(legal);
            choices.refuseClashes();
            view.lastMove();
            view.drawing.pictures().forEach(pictures::add);
            Scene scene = view.drawing.scene;
            hasStrip |= !view.news().isEmpty()
                    || !scene.caption.isEmpty()
                    || !scene.edges.isEmpty()
                    || !scene.points.isEmpty();
            lookedAt += MOVES_FOR_A_SCENE + legal.size();
            Supplier<Scene> next = legal.isEmpty()
                    ? null
                    : choices.offered.get(dice.nextInt(choices.offered.size())).next();
            draft = next == null ? null : next.get();
        }
    }

    /** A scene is given a state in which the secrets are made up. If it drew one, the person would take that for the truth. */
    private void refuseMadeUpSecrets(View<S, M> view, int seat, Json drawn) {
        S other = rules.guess(view.state, seat, dice);
        if (other.equals(view.state)) {
            return;
        }
        Json drawnAgain = new Drawing(game.scene.apply(other, seat), seats, seat).json();
        if (!drawnAgain.toString().equals(drawn.toString())) {
            throw new IllegalStateException(
                    "The scene shows seat " + seat + " something that it cannot see, and that is made up."
                            + " Draw only what the seat knows; WebGame.dealt says which seat is looking. These look different: "
                            + view.state + " and " + other);
        }
    }

    private M rarest(List<M> legal) {
        S state = session.current().state();
        ToIntFunction<M> target = move -> rules.play(state, move).hashCode();
        M move = Collections.min(
                dice.shuffled(legal),
                Comparator.<M>comparingInt(each -> timesReached.getOrDefault(target.applyAsInt(each), 0))
                        .thenComparingInt(each -> timesMade.getOrDefault(each.toString(), 0)));
        timesReached.merge(target.applyAsInt(move), 1, Integer::sum);
        timesMade.merge(move.toString(), 1, Integer::sum);
        return move;
    }
}
