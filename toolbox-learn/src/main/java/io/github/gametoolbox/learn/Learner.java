package io.github.gametoolbox.learn;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.grid.Symmetry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/**
 * Learns a {@link Model} of a game by playing against itself. It needs only the rules and the {@link Features}.
 *
 * <pre>{@code
 * Model<Breakthrough> model = Learner.of(Breakthrough.START, features)
 *         .withBoard(8, 8)
 *         .train(Limits.time(Duration.ofMinutes(1)));
 * }</pre>
 *
 * <p>A game may have extra turns, points, dice, secrets and 1 to 16 seats. Endless play pays 0. A learner never changes:
 * each {@code with} method gives a new one.
 *
 * @param <S> the type of a state
 */
public final class Learner<S> {
    private static final int MOST_THREADS = 256;

    private final Plan<S> plan;

    private Learner(Plan<S> plan) {
        this.plan = plan;
    }

    /**
     * A learner for a game of two sides.
     *
     * @param start where every game of the training begins
     * @param features what a side sees
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a learner with no board, the seed 0 and one thread
     */
    public static <S extends GameState<S, M>, M> Learner<S> of(S start, Features<S> features) {
        return new Learner<>(Plan.of(Rules.<S, M>of(start), false, features));
    }

    /**
     * A learner for a game with dice, secrets or any number of seats.
     *
     * @param start where every game of the training begins
     * @param features what a seat sees
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a learner with no board, the seed 0 and one thread
     */
    public static <S extends TabletopState<S, M>, M> Learner<S> tabletop(S start, Features<S> features) {
        return new Learner<>(Plan.of(Rules.<S, M>tabletop(start), false, features));
    }

    /**
     * A learner for a game whose first state is random, as in most card games. Each game of the training is dealt anew.
     *
     * @param deal makes a first state from the dice alone, always with the same number of seats
     * @param features what a seat sees
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return a learner with no board, the seed 0 and one thread
     */
    public static <S extends TabletopState<S, M>, M> Learner<S> dealt(Function<Dice, S> deal, Features<S> features) {
        return new Learner<>(Plan.of(Rules.<S, M>dealt(deal), true, features));
    }

    /**
     * Says that the features begin with a board, row by row. The learner then studies its lines and blocks of cells, and most
     * board games are learnt far sooner that way. It also finds the symmetries that leave the start as it is.
     *
     * @param width the cells in a row
     * @param height the rows
     * @return a learner like this one, with that board
     * @throws IllegalArgumentException if a side is below 1, or the board has more than 2,048 cells
     */
    public Learner<S> withBoard(int width, int height) {
        if (width < 1 || height < 1 || (long) width * height > Outline.MOST_NUMBERS) {
            throw new IllegalArgumentException(
                    "A board must have 1 to " + Outline.MOST_NUMBERS + " cells, but was " + width + "x" + height);
        }
        return with(copy -> {
            copy.width = width;
            copy.height = height;
        });
    }

    /**
     * Names the ways to turn or flip {@linkplain #withBoard the board} that change nothing in the game. What is learnt about
     * one corner then holds for the others too. Only those that change the start need naming, such as a quarter turn in Reversi.
     *
     * <p>{@link #train} refuses a symmetry if the mirror image of a random game is no game. One that changes the start is left out
     * if play rarely makes the mirror images of its moves, and the last {@link Progress} then says so.
     *
     * @param symmetries such as {@code FLIP_LEFT_RIGHT} for Connect Four, or {@code Symmetry.values()} for Reversi
     * @return a learner like this one, with those symmetries and all that follow from them
     */
    public Learner<S> withSymmetries(Symmetry... symmetries) {
        return with(copy -> copy.symmetries = List.of(symmetries));
    }

    /**
     * Says that groups of numbers in the features play the same part, as the suits do in rummy. The learner then studies the runs
     * along each group and the sets across them, and what it learns about one group serves the others. The fewer values a number
     * takes, the longer the runs. If the groups are not quite alike, as hearts and clubs in Hearts, it still learns how they differ.
     *
     * <pre>{@code
     * learner.withInterchangeable(index -> index < 52 ? index / 13 : -1)
     * }</pre>
     *
     * @param group gives the group of the number at an index, or -1 for none. The numbers of all groups correspond in their order.
     * @return a learner like this one, with those groups
     * @throws IllegalArgumentException if there are fewer than two groups, or their sizes differ. {@link #train} refuses groups
     *     beside a board.
     */
    public Learner<S> withInterchangeable(IntUnaryOperator group) {
        return with(copy -> copy.groups = Groups.of(group, plan.numbers()));
    }

    /**
     * Chooses the dice and the random moves of the training.
     *
     * @param seed with one thread and a limit of nodes, the same seed gives the same model on every machine
     * @return a learner like this one, with that seed
     */
    public Learner<S> withSeed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /**
     * Lets several threads play. The game's methods and the features are called from all of them.
     *
     * @param threads 1 to 256, counting the one that calls {@link #train}; more than the machine has cores gain nothing
     * @return a learner like this one, with so many threads
     * @throws IllegalArgumentException if {@code threads} is out of range
     */
    public Learner<S> withThreads(int threads) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new IllegalArgumentException("threads must be from 1 to " + MOST_THREADS + ", but was " + threads);
        }
        return with(copy -> copy.threads = threads);
    }

    /**
     * Reports how the training goes: about once a second, after each measurement, and at the end with a verdict.
     *
     * @param listener such as {@code System.out::println}; it is called on the thread that called {@link #train}
     * @return a learner like this one, with that listener
     */
    public Learner<S> withProgress(Consumer<? super Progress<S>> listener) {
        Objects.requireNonNull(listener, "listener");
        return with(copy -> copy.listener = listener);
    }

    /**
     * Goes on from an earlier model, which itself stays as it is. One of release 0.3.0 is of another kind. It teaches a new model,
     * and {@link #train} gives it back until that one does as well.
     *
     * @param model from {@link #train} or {@link Model#load}
     * @return a learner like this one, which starts with what the model knows
     * @throws IllegalArgumentException if the model was trained with other features, other rules or another start
     */
    public Learner<S> withModel(Model<S> model) {
        return with(copy -> copy.earlier = load(model.save()));
    }

    /**
     * Reads a model that this learner has trained, as {@link Model#load(byte[], Features, Object)} does. For a game that
     * is {@linkplain #dealt dealt}, only this method can play the model's games again to check it.
     *
     * @param saved what {@link Model#save} gave
     * @return the model
     * @throws IllegalArgumentException if it is damaged, or was trained with other features, other rules or another start
     */
    public Model<S> load(byte[] saved) {
        return Model.load(saved, plan);
    }

    private Learner<S> with(Consumer<Plan<S>> change) {
        Plan<S> copy = plan.copy();
        change.accept(copy);
        return new Learner<>(copy);
    }

    /**
     * Trains until a limit is reached or the thread is interrupted. The interrupt flag stays set. What the game, the features or
     * the listener throw reaches the caller unchanged.
     *
     * @param limits when to stop. {@link Limits#nodes} counts the calls of {@code play}. A depth changes nothing, since the
     *     learner decides how far to look. With no other limit, it stops once the model no longer gets measurably stronger.
     *     Learning begins only after up to 300 random games, which show what the game is like.
     * @return the best model so far
     * @throws IllegalArgumentException if the game is over, the board does not fit the features or the
     *     symmetries, or a symmetry is false
     * @throws IllegalStateException if the game or the features break their contract
     */
    public Model<S> train(Limits limits) {
        Allowance allowance = new Allowance(Objects.requireNonNull(limits, "limits"));
        return new Training<>(plan, plan.rules, allowance).run();
    }

    /**
     * Trains on all cores, with a progress bar and a verdict on standard output, and saves the model. A file that is there already stays whole
     * until the new one is written, so Ctrl-C loses only the training.
     *
     * @param file where to save it; missing folders are made
     * @param time how long to train
     * @throws IOException if the file cannot be written, which is found out before the training
     */
    public void trainInto(Path file, Duration time) throws IOException {
        Path draft = file.toAbsolutePath().resolveSibling(file.getFileName() + ".draft");
        Files.createDirectories(draft.getParent());
        Files.delete(Files.write(draft, new byte[0]));
        System.out.println("Training " + file.getFileName() + " for " + time.toMillis() / 1_000 + " s.");
        Consumer<? super Progress<S>> own = plan.listener;
        Model<S> model = withThreads(Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()))
                .withProgress(progress -> {
                    System.out.print("\r" + progress.bar(time));
                    if (progress.verdict().isPresent()) {
                        System.out.println("\n" + progress);
                    }
                    System.out.flush();
                    if (own != null) {
                        own.accept(progress);
                    }
                })
                .train(Limits.time(time));
        Files.move(Files.write(draft, model.save()), file, StandardCopyOption.ATOMIC_MOVE);
        System.out.println("Saved " + file);
    }
}
