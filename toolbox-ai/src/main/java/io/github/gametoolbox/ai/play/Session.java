package io.github.gametoolbox.ai.play;

import io.github.gametoolbox.ai.internal.SplitMix;
import io.github.gametoolbox.ai.internal.save.Save;
import io.github.gametoolbox.ai.internal.save.SaveFiles;
import io.github.gametoolbox.ai.tabletop.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * People and computers who play {@link Round}s of one game, with any number of seats. It knows who has each seat, keeps the score,
 * undoes and saves. It does no input or output: a {@link Series}, the terminal and the page are fronts on it.
 *
 * <p>There are as many players as seats, counted from 0. Player 0 opens the first round, player 1 the second, and so on. Each
 * is a person until {@link #setComputer} says otherwise.
 *
 * <p>A session is for one thread, except that {@link #computersMove} may run on a {@link Thinker}'s.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public sealed class Session<S, M> permits Series {
    /**
     * A round with its place in the session.
     *
     * @param game the place of its game in the list
     * @param seatOfFirst the seat of player 0
     * @param earlier each player's results in the rounds before this one
     * @param borrowed a round that does not count, since it was already over when it was loaded alone, or when a score card
     *     was replaced
     */
    private record Sitting<S, M>(
            Round<S, M> round,
            int number,
            int game,
            int seatOfFirst,
            List<ScoreCard> earlier,
            @Nullable Round<S, M> borrowed) {
        Sitting<S, M> with(Round<S, M> next) {
            return new Sitting<>(next, number, game, seatOfFirst, earlier, borrowed);
        }

        int playerAt(int seat) {
            return Math.floorMod(seat - seatOfFirst, earlier.size());
        }

        boolean counts() {
            return borrowed == null || !borrowed.equals(round);
        }
    }

    /** Keeps its strategy for a round, so that an engine remembers what it has proven. */
    private static final class Computer<S, M> {
        private final LongFunction<? extends Strategy<S, M>> maker;
        private @Nullable Strategy<S, M> strategy;
        private long seed;

        Computer(LongFunction<? extends Strategy<S, M>> maker) {
            this.maker = Objects.requireNonNull(maker, "computer");
        }

        Strategy<S, M> of(long seedOfRound) {
            if (strategy == null || seed != seedOfRound) {
                strategy = maker.apply(seedOfRound);
                seed = seedOfRound;
            }
            return strategy;
        }
    }

    /** Empty for a lone round, whose players keep their seats. */
    private final List<Rules<S, M>> games;

    private final long seed;
    private final Map<Integer, Computer<S, M>> computers = new HashMap<>();
    private volatile Sitting<S, M> now;

    /**
     * Starts the first round.
     *
     * @param games the game of each round, as a puzzle has levels. After the last comes the first again, so one will do.
     * @param seed decides the dice of every round, and the seeds of its computers
     * @throws IllegalArgumentException if there is no game, their seats differ, or the first is over at its start
     */
    public Session(List<Rules<S, M>> games, long seed) {
        if (games.stream().map(Rules::seats).distinct().count() != 1) {
            throw new IllegalArgumentException("A session needs one or more games, with the same number of seats.");
        }
        this.games = List.copyOf(games);
        this.seed = seed;
        now = sit(begin(1, 0), 1, 0, Collections.nCopies(games.get(0).seats(), ScoreCard.BLANK), null);
        if (current().turn().isOver()) {
            throw new IllegalArgumentException(
                    "The game is over before it starts: " + current().state());
        }
    }

    /** A session of one round, in which player n has seat n. It saves and loads that round alone. */
    Session(Round<S, M> round) {
        games = List.of();
        seed = 0;
        now = sit(round, 1, 0, Collections.nCopies(round.seats(), ScoreCard.BLANK), null);
    }

    private Round<S, M> begin(int number, int game) {
        return Round.of(games.get(game), seed + number - 1);
    }

    private int gameAfter(int rounds) {
        return games.isEmpty() ? 0 : Math.floorMod(now.game + rounds, games.size());
    }

    private Sitting<S, M> sit(
            Round<S, M> round, int number, int game, List<ScoreCard> earlier, @Nullable Round<S, M> borrowed) {
        int seatOfFirst = games.isEmpty() ? 0 : Math.floorMod(round.opener() - (number - 1), round.seats());
        return new Sitting<>(round, number, game, seatOfFirst, earlier, borrowed);
    }

    /** {@return the round in progress, with all its secrets} */
    public Round<S, M> current() {
        return now.round;
    }

    /** {@return the number of this round, from 1} */
    public int round() {
        return now.number;
    }

    /**
     * Says where a player sits.
     *
     * @param player the player, counted from 0
     * @return their seat in this round
     */
    public int seatOf(int player) {
        return (now.seatOfFirst + current().checkedSeat(player)) % current().seats();
    }

    /**
     * Lets a computer be a player, or a person again.
     *
     * @param player the player, counted from 0
     * @param computer makes a strategy from a seed, as {@code Skill.HARD::player} does, once for each round. Null for a person.
     */
    public void setComputer(int player, @Nullable LongFunction<? extends Strategy<S, M>> computer) {
        if (computer == null) {
            computers.remove(current().checkedSeat(player));
        } else {
            computers.put(current().checkedSeat(player), new Computer<>(computer));
        }
    }

    boolean isPerson(int seat) {
        return !computers.containsKey(now.playerAt(seat));
    }

    /** {@return what the people may see of this round, and are told} */
    public Audience<S, M> audience() {
        return new Audience<>(
                current(),
                IntStream.range(0, current().seats()).filter(this::isPerson).toArray());
    }

    /**
     * Says what one player may see of this round, and is told, when nobody else is looking.
     *
     * @param player the player, counted from 0
     * @return an audience of that player alone
     */
    public Audience<S, M> audience(int player) {
        return new Audience<>(current(), new int[] {seatOf(player)});
    }

    /** {@return whether the round is still on and a computer is to move} */
    public boolean isComputersTurn() {
        Round<S, M> round = current();
        return !round.turn().isOver() && !isPerson(round.turn().seat());
    }

    /**
     * Lets the computer think, about what its seat sees. The move is not played, so that a user interface can delay it or drop
     * it.
     *
     * @return the move to pass to {@link #play}
     * @throws IllegalStateException if it is no computer's turn, or the computer chooses a move that is not legal
     */
    public M computersMove() {
        Sitting<S, M> asked = now;
        Round<S, M> round = asked.round;
        int player = round.turn().isOver() ? -1 : asked.playerAt(round.turn().seat());
        Computer<S, M> computer = computers.get(player);
        if (computer == null) {
            throw new IllegalStateException("It is not the computer's turn: " + round);
        }
        long seedOfRound = SplitMix.mix(SplitMix.mix(SplitMix.mix(round.seed()) + asked.number) + player);
        return round.choiceOf(computer.of(seedOfRound), "computer");
    }

    /**
     * Plays a move for whoever is to move. If that ends the round, the result goes on the score cards.
     *
     * @param move the move
     * @throws IllegalArgumentException if the move is not legal; nothing changes then
     * @throws IllegalStateException if the round is over
     */
    public void play(M move) {
        if (current().turn().isOver()) {
            throw new IllegalStateException("The round is over. Call nextRound() before playing " + move);
        }
        now = now.with(current().play(move));
    }

    /** {@return whether a person has moved in this round} */
    public boolean canUndo() {
        return current().hasMoved(this::isPerson);
    }

    /**
     * Takes back the last move of a person, and all that came after it. If that had ended the round, its result leaves the
     * score cards.
     *
     * @throws IllegalStateException if no person has moved in this round
     */
    public void undo() {
        now = now.with(current().undo(this::isPerson));
    }

    /** Begins the next round, which the next player opens. An unfinished round does not count. */
    public void nextRound() {
        now = sit(begin(round() + 1, gameAfter(1)), round() + 1, gameAfter(1), scoreCards(), null);
    }

    /**
     * Says how this round has ended. The highest payoff wins, and those who share it draw. Alone, a payoff above 0 wins.
     *
     * @param player the player, counted from 0
     * @return a card with their one win, draw or loss; a blank one while the round is on
     */
    public ScoreCard result(int player) {
        return current().turn().isOver() ? ScoreCard.of(current(), seatOf(player)) : ScoreCard.BLANK;
    }

    /**
     * Counts the finished rounds.
     *
     * @param player the player, counted from 0
     * @return their results
     */
    public ScoreCard scoreCard(int player) {
        ScoreCard earlier = now.earlier.get(current().checkedSeat(player));
        return now.counts() ? earlier.plus(result(player)) : earlier;
    }

    /**
     * Replaces a player's results, as when they start to count anew. If this round is over, it is not added to the new card, and
     * {@link #undo} takes it off no card. Of two players, the other gets the same card with wins and losses swapped.
     *
     * @param player the player, counted from 0
     * @param card what {@link #scoreCard} is to give now
     */
    public void setScoreCard(int player, ScoreCard card) {
        List<ScoreCard> cards = scoreCards();
        cards.set(current().checkedSeat(player), Objects.requireNonNull(card, "card"));
        if (cards.size() == 2) {
            cards.set(1 - player, card.turnedRound());
        }
        now = sit(current(), round(), now.game, cards, current().turn().isOver() ? current() : null);
    }

    private List<ScoreCard> scoreCards() {
        return IntStream.range(0, current().seats())
                .mapToObj(this::scoreCard)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /**
     * Writes this round as {@link Round#save} does, along with its number and the score cards.
     *
     * @return the text
     * @throws IllegalStateException as {@link Round#save} does
     */
    public String save() {
        List<Save.Card> cards = new ArrayList<>();
        // Of two players, the second's card is the first's turned round.
        for (ScoreCard card :
                now.earlier.subList(0, current().seats() == 2 ? 1 : current().seats())) {
            cards.add(new Save.Card(card.wins(), card.draws(), card.losses()));
        }
        return current().save(games.isEmpty() ? null : new Save.Place(round(), cards, now.counts()));
    }

    /**
     * Resumes a saved round. The players have the seats that they had in it, and the score cards are as they were. The text of a
     * lone {@link Round} leaves the seats and the score cards as they are now, even if that round is over.
     *
     * <p>The list of games may have changed since the save. The round finds its game anywhere in the list, and the later rounds go
     * on from there.
     *
     * @param text what {@link #save} or {@link Round#save} gave
     * @throws IllegalArgumentException as {@link Round#load} does; nothing changes then
     */
    public void load(String text) {
        Save save = Save.read(text);
        Save.Place place = games.isEmpty() ? null : save.place();
        int number = place == null ? round() : place.round();
        IllegalArgumentException refusal = null;
        for (int skipped = 0; skipped < Math.max(1, games.size()); skipped++) {
            int game = gameAfter(number - round() + skipped);
            try {
                Round<S, M> loaded = (game == now.game ? current() : begin(number, game)).load(save);
                boolean isBorrowed = loaded.turn().isOver() && (place == null || !place.counts());
                now = sit(
                        loaded,
                        number,
                        game,
                        place == null ? scoreCards() : cardsOf(place),
                        isBorrowed ? loaded : null);
                return;
            } catch (IllegalArgumentException refused) {
                refusal = refusal == null ? refused : refusal;
            }
        }
        throw Objects.requireNonNull(refusal);
    }

    /**
     * Writes the text of {@link #save} to a file.
     *
     * @param file a new file, or one that holds a save
     * @throws IOException as {@link Round#saveTo} does
     */
    public void saveTo(Path file) throws IOException {
        SaveFiles.write(file, save());
    }

    /**
     * Reads a file, and resumes its round as {@link #load} does.
     *
     * @param file what {@link #saveTo} or {@link Round#saveTo} wrote
     * @throws IOException as {@link Round#loadFrom} does; nothing changes then
     */
    public void loadFrom(Path file) throws IOException {
        load(SaveFiles.read(file));
    }

    private List<ScoreCard> cardsOf(Save.Place place) {
        List<ScoreCard> cards = new ArrayList<>();
        place.cards().forEach(card -> cards.add(new ScoreCard(card.wins(), card.draws(), card.losses())));
        if (cards.size() == 1 && current().seats() == 2) {
            cards.add(cards.get(0).turnedRound());
        }
        if (cards.size() != current().seats()) {
            throw new IllegalArgumentException("The save has the score of another number of players.");
        }
        return cards;
    }
}
