package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.tabletop.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the people of a {@link Session} may see of its round, and are told. They share one screen, so it holds only what all of
 * them may know.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class Audience<S, M> {
    /**
     * A move to tell of.
     *
     * @param before the position before the move, as {@link #state} would have given it
     * @param seat who moved, or {@link Rules#CHANCE}
     * @param move the move, or null if one of the people has not seen which it was
     * @param after the position after it, in the same way
     * @param <S> the type of a state
     * @param <M> the type of a move
     */
    public record News<S, M>(S before, int seat, @Nullable M move, S after) {}

    private final Round<S, M> round;
    private final Rules<S, M> rules;
    private final int[] people;

    Audience(Round<S, M> round, int[] people) {
        this.round = round;
        this.rules = round.rules();
        this.people = people;
    }

    /** {@return the position, with all that any of the people cannot see made up} */
    public S state() {
        return seenByAll(round.state());
    }

    /** {@return the last move of a seat, if there is one, and then what chance has done since} */
    public List<News<S, M>> news() {
        return news(new SeatView<>() {});
    }

    /**
     * Gives the news of a game that has secrets, but makes some moves in the open.
     *
     * @param view its {@link SeatView#isSeenBy isSeenBy} says which
     * @return the news, with those moves
     */
    public List<News<S, M>> news(SeatView<S, M> view) {
        return news(round.latestSteps(), view);
    }

    /**
     * Gives all the news since the people last had a turn.
     *
     * @param view as for {@link #news(SeatView)}
     * @return the last move of one of the people and all that came after it, or all moves if they have made none
     */
    public List<News<S, M>> recap(SeatView<S, M> view) {
        return news(round.stepsSince(seat -> Arrays.stream(people).anyMatch(own -> own == seat)), view);
    }

    /**
     * Gives the news of the whole round.
     *
     * @param view as for {@link #news(SeatView)}
     * @return an item for each of {@link Round#moves()}
     */
    public List<News<S, M>> history(SeatView<S, M> view) {
        return news(round.steps(), view);
    }

    private List<News<S, M>> news(List<Round.Step<S, M>> steps, SeatView<S, M> view) {
        List<News<S, M>> news = new ArrayList<>();
        for (Round.Step<S, M> step : steps) {
            boolean isOpen = Arrays.stream(people)
                    .allMatch(seat -> !isSecret(step, seat) || view.isSeenBy(step.before, step.move, seat));
            news.add(new News<>(seenByAll(step.before), step.seat, isOpen ? step.move : null, seenByAll(step.after)));
        }
        return news;
    }

    int size() {
        return people.length;
    }

    /** The seat of the first person, or seat 0 if there is none. */
    int firstSeat() {
        return people.length == 0 ? 0 : people[0];
    }

    /** {@return whether there are several people, and one of them must not see all that another does} */
    public boolean needsPrivacy() {
        return people.length > 1
                && Arrays.stream(people)
                        .anyMatch(seat -> rules.hidesFrom(round.state(), seat)
                                || round.latestSteps().stream().anyMatch(step -> looksLikeAnother(step, seat)));
    }

    /** Each person's guess makes up what that one cannot see, so only what they all see stays true. */
    private S seenByAll(S state) {
        S seen = state;
        for (int seat : people) {
            seen = rules.view(seen, seat);
        }
        return seen;
    }

    private boolean isSecret(Round.Step<S, M> step, int seat) {
        return step.seat != seat
                && (rules.hidesFrom(step.before, seat)
                        || rules.hidesFrom(step.after, seat)
                        || looksLikeAnother(step, seat));
    }

    /** A guess may put one fixed move in place of any hidden one. If that very move was made, the state seems to hide nothing. */
    private boolean looksLikeAnother(Round.Step<S, M> step, int seat) {
        return step.seat != seat
                && rules.turn(step.before).moves().stream()
                        .map(move -> rules.play(step.before, move))
                        .anyMatch(other -> rules.hidesFrom(other, seat)
                                && rules.view(other, seat).equals(step.after));
    }
}
