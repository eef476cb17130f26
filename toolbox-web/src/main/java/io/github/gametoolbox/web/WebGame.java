package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.play.Session;
import io.github.gametoolbox.ai.play.Skill;
import io.github.gametoolbox.ai.play.Strategy;
import io.github.gametoolbox.ai.tabletop.Estimate;
import io.github.gametoolbox.ai.tabletop.Rules;
import io.github.gametoolbox.ai.tabletop.Solution;
import io.github.gametoolbox.ai.tabletop.TabletopState;
import io.github.gametoolbox.learn.Learner;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game of one or two seats as an HTML element. It is immutable: each {@code with} method returns a changed copy. Return
 * it from a class that implements {@code Supplier}, and give that class to {@link Site}.
 *
 * <pre>{@code
 * WebGame.of("my-hex", Hex.start(7), hex -> Scene.of(looks(hex)), (hex, cell) -> Clicks.on(cell))
 *         .withTitle("Hex")
 *         .withRules("Join your two edges.");
 * }</pre>
 *
 * <p>Unless you name levels and verdicts of your own, Monte Carlo tree search supplies them. A move
 * needs a {@code toString} that names it, as for
 * {@link io.github.gametoolbox.ai.play.Round#save}.
 *
 * @param <S> the type of a state
 * @param <M> the type of a move
 */
public final class WebGame<S, M> {
    final String tag;
    private final Function<S, Rules<S, M>> rulesFrom;
    private final Engines<S, M> engines;
    final Function<S, Scene> scene;
    final BiFunction<S, M, Clicks> clicks;

    // Only a new copy has these changed.
    List<S> starts;
    String title;
    String rules = "";
    private Map<String, LongFunction<? extends Strategy<S, M>>> ownLevels = Map.of();

    /** The analyst asks once, and keeps the engine. */
    Supplier<Verdicts<S, M>> verdicts;

    @Nullable
    ShippedModel<S> model;

    Function<M, String> rolls = roll -> "Chance: " + roll;
    List<String> resources = List.of();
    String skin = "";

    @Nullable
    S poster;

    private WebGame(
            String tag,
            Function<S, Rules<S, M>> rulesFrom,
            Engines<S, M> engines,
            S start,
            Function<S, Scene> scene,
            BiFunction<S, M, Clicks> clicks) {
        if (!tag.matches("[a-z][a-z0-9]*(-[a-z0-9]+)+")) {
            throw new IllegalArgumentException(
                    "A tag is lower-case words with a hyphen between them, such as \"my-game\", but was \"" + tag
                            + "\".");
        }
        this.tag = tag;
        this.rulesFrom = rulesFrom;
        this.engines = engines;
        this.scene = Objects.requireNonNull(scene, "scene");
        this.clicks = Objects.requireNonNull(clicks, "clicks");
        starts = List.of(Objects.requireNonNull(start, "start"));
        title = tag;
        verdicts = engines::verdicts;
    }

    /**
     * Describes a game of two sides. {@code Side.FIRST} has seat 0.
     *
     * @param tag the element's name, which HTML wants in lower case and with a hyphen, such as {@code my-game}
     * @param start where each round begins
     * @param scene how a position looks
     * @param clicks what a person clicks to make a legal move in a position
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the game
     * @throws IllegalArgumentException if the tag is no such name
     */
    public static <S extends GameState<S, M>, M> WebGame<S, M> of(
            String tag, S start, Function<S, Scene> scene, BiFunction<S, M, Clicks> clicks) {
        return new WebGame<S, M>(tag, Rules::of, new Engines.OfTwoSides<>(), start, scene, clicks);
    }

    /**
     * Describes a game with dice, or a puzzle. {@link Site} refuses one with secrets or with more than two seats.
     *
     * @param tag the element's name, as for {@link #of}
     * @param start where each round begins
     * @param scene how a position looks; it is never chance's turn there
     * @param clicks what a person clicks to make a legal move in a position
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the game
     * @throws IllegalArgumentException if the tag is no name for an element
     */
    public static <S extends TabletopState<S, M>, M> WebGame<S, M> tabletop(
            String tag, S start, Function<S, Scene> scene, BiFunction<S, M, Clicks> clicks) {
        return new WebGame<S, M>(tag, Rules::tabletop, new Engines.OfTabletop<>(), start, scene, clicks);
    }

    /**
     * Names the game.
     *
     * @param title a word or two; the default is the tag
     * @return the changed game
     */
    public WebGame<S, M> withTitle(String title) {
        return with(copy -> copy.title = Objects.requireNonNull(title, "title"));
    }

    /**
     * Explains the game, on its start screen and on the page.
     *
     * @param rules a sentence or two
     * @return the changed game
     */
    public WebGame<S, M> withRules(String rules) {
        return with(copy -> copy.rules = Objects.requireNonNull(rules, "rules"));
    }

    /**
     * Adds a level, in place of the usual ones. Add them from weak to strong. The middle one is chosen at first, or the
     * stronger of the two in the middle.
     *
     * @param name a word for the list of levels
     * @param computer makes the strategy from a seed, as {@code Skill.HARD::player} does. It is asked anew for each round,
     *     with the seed that a {@code Series} gives in that round.
     * @return the changed game
     * @throws IllegalArgumentException if the name is blank or taken
     */
    public WebGame<S, M> withLevel(String name, LongFunction<? extends Strategy<S, M>> computer) {
        Map<String, LongFunction<? extends Strategy<S, M>>> all = new LinkedHashMap<>(ownLevels);
        if (name.isBlank() || all.put(name, Objects.requireNonNull(computer, "computer")) != null) {
            throw new IllegalArgumentException("Each level needs a name of its own, but got \"" + name + "\".");
        }
        return with(copy -> copy.ownLevels = all);
    }

    /**
     * Adds the levels easy, medium and hard, and the verdicts, all from a learnt model. They look at 100, 2,000 and 50,000
     * positions for a move. {@code mvn package -Dtrain=1} trains the model for a minute, and stores it in {@code
     * src/main/resources}. Until then, and whenever the model no longer fits the game, the build says so.
     *
     * @param learner learns this game
     * @param model the name of the model's file among the resources, such as {@code clobber.model}
     * @return the changed game
     * @throws IllegalArgumentException if one of those levels is taken
     */
    public WebGame<S, M> withLearner(Learner<S> learner, String model) {
        ShippedModel<S> shipped = new ShippedModel<>(learner, model);
        return withLevel("easy", seed -> engines.level(shipped.get(), Limits.nodes(100), seed))
                .withLevel("medium", seed -> engines.level(shipped.get(), Limits.nodes(2_000), seed))
                .withLevel("hard", seed -> engines.level(shipped.get(), Limits.nodes(50_000), seed))
                .with(copy -> {
                    copy.model = shipped;
                    copy.verdicts = () -> engines.verdicts(shipped.get());
                });
    }

    /**
     * Takes the verdicts on a person's moves from an engine.
     *
     * @param analysis such as {@code engine::analyze}. It is called a few times for a position, with more and more time.
     *     Keep one engine for all calls, so that it remembers what it has proven.
     * @return the changed game
     */
    public WebGame<S, M> withScores(BiFunction<S, Limits, List<ScoredMove<M>>> analysis) {
        return withVerdicts(Verdicts.fromScores(Objects.requireNonNull(analysis, "analysis")));
    }

    /**
     * Takes the verdicts from a planner.
     *
     * @param analysis such as {@code planner::analyze}, called as for {@link #withScores}
     * @return the changed game
     */
    public WebGame<S, M> withEstimates(BiFunction<S, Limits, List<Estimate<M>>> analysis) {
        return withVerdicts(Verdicts.fromEstimates(Objects.requireNonNull(analysis, "analysis")));
    }

    /**
     * Takes the verdicts from a puzzle's solver. They show the first move of a solution, or that every move loses.
     *
     * @param solver such as {@code Puzzles::shortest}, called as for {@link #withScores}
     * @return the changed game
     */
    public WebGame<S, M> withSolutions(BiFunction<S, Limits, Solution<M>> solver) {
        return withVerdicts(Verdicts.fromSolutions(Objects.requireNonNull(solver, "solver")));
    }

    private WebGame<S, M> withVerdicts(Verdicts<S, M> own) {
        return with(copy -> copy.verdicts = () -> own);
    }

    /**
     * Words the moves of chance, which are shown below the board.
     *
     * @param words gives text such as "The die shows 4"; the default is "Chance: " and the move
     * @return the changed game
     */
    public WebGame<S, M> withRolls(Function<M, String> words) {
        return with(copy -> copy.rolls = Objects.requireNonNull(words, "words"));
    }

    /**
     * Lets the rounds begin differently, as the levels of a puzzle do. After the last start comes the first again. A stored
     * game finds its start even after this list has changed. If that start is gone, it keeps its round and its score.
     *
     * @param later where the second round begins, the third, and so on
     * @return the changed game
     */
    public WebGame<S, M> withLaterStarts(List<S> later) {
        List<S> all = new ArrayList<>(starts.subList(0, 1));
        all.addAll(later);
        return with(copy -> copy.starts = List.copyOf(all));
    }

    /**
     * Puts a file from the class path into the script. The build finds by itself those that the game loads while it
     * is made, or played at random. In the browser, {@code getResourceAsStream} finds no others.
     *
     * @param name its whole name, such as {@code com/example/model.bin}
     * @return the changed game
     */
    public WebGame<S, M> withResource(String name) {
        List<String> all = new ArrayList<>(resources);
        all.add(name);
        return with(copy -> copy.resources = List.copyOf(all));
    }

    /**
     * Chooses the position on the start screen.
     *
     * @param state the position; by default one after a few random moves
     * @return the changed game
     */
    public WebGame<S, M> withPoster(S state) {
        return with(copy -> copy.poster = Objects.requireNonNull(state, "state"));
    }

    /**
     * Replaces parts of the plain look with JavaScript and CSS of your own. Most games need none.
     *
     * @param module the whole name of a JavaScript module on the class path. Its default export has any of the fields that
     *     {@code js/skin.js} in this library's jar describes.
     * @return the changed game
     */
    public WebGame<S, M> withSkin(String module) {
        return with(copy -> copy.skin = Objects.requireNonNull(module, "module"));
    }

    /** From weak to strong. */
    Map<String, LongFunction<? extends Strategy<S, M>>> levels() {
        Map<String, LongFunction<? extends Strategy<S, M>>> usual = new LinkedHashMap<>();
        for (Skill skill : Skill.values()) {
            usual.put(skill.name().toLowerCase(Locale.ROOT), seed -> engines.level(skill, seed));
        }
        return ownLevels.isEmpty() ? usual : ownLevels;
    }

    Rules<S, M> rules() {
        return rulesFrom.apply(starts.get(0));
    }

    boolean isForOne() {
        return rules().seats() == 1;
    }

    /** Rounds between people. */
    Session<S, M> session(long seed) {
        return new Session<>(starts.stream().map(rulesFrom).toList(), seed);
    }

    private WebGame<S, M> with(Consumer<WebGame<S, M>> change) {
        WebGame<S, M> copy = new WebGame<>(tag, rulesFrom, engines, starts.get(0), scene, clicks);
        copy.starts = starts;
        copy.title = title;
        copy.rules = rules;
        copy.ownLevels = ownLevels;

        copy.rolls = rolls;
        copy.resources = resources;
        copy.poster = poster;
        copy.skin = skin;
        copy.verdicts = verdicts;
        copy.model = model;
        change.accept(copy);
        return copy;
    }
}
