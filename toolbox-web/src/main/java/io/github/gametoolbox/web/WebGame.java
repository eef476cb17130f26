package io.github.gametoolbox.web;

import io.github.gametoolbox.ai.Dice;
import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.play.SeatView;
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
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game of one to six seats as an HTML element. It is immutable: each {@code with} method returns a changed copy. Return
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

    /** Takes a seat's view, and that seat. */
    final BiFunction<S, Integer, Scene> scene;

    final BiFunction<S, M, Clicks> clicks;

    // Only a new copy has these changed.
    /** That of each round in turn. */
    List<Rules<S, M>> games;

    boolean isDrawnForASeat;
    String title;
    String rules = "";
    private Map<String, LongFunction<? extends Strategy<S, M>>> ownLevels = Map.of();

    /** The analyst asks once, and keeps the engine. */
    Supplier<Verdicts<S, M>> verdicts;

    boolean hasReview = true;

    @Nullable
    ShippedModel<S> model;

    News.Teller<S, M> news = (before, move, after) -> News.NONE;
    News.Teller<S, M> rolls = (before, roll, after) -> News.of("Chance: " + roll);
    SeatView<S, M> openMoves = new SeatView<>() {};
    List<Seats.Style> styles = List.of();
    List<String> resources = List.of();
    String skin = "";

    @Nullable
    S poster;

    private WebGame(
            String tag,
            Function<S, Rules<S, M>> rulesFrom,
            Engines<S, M> engines,
            Rules<S, M> first,
            BiFunction<S, Integer, Scene> scene,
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
        games = List.of(first);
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
        return new WebGame<S, M>(tag, Rules::of, new Engines.OfTwoSides<>(), Rules.of(start), forAll(scene), clicks);
    }

    /**
     * Describes a game with dice or any number of seats, or a puzzle.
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
        return new WebGame<S, M>(
                tag, Rules::tabletop, new Engines.OfTabletop<>(), Rules.tabletop(start), forAll(scene), clicks);
    }

    /**
     * Describes a game with secrets, such as hands of cards. The scene is given a state in which all that the seat cannot see is made
     * up, so it cannot give a secret away. The build refuses a scene that draws any of that. Several people at one screen are asked to
     * pass the device.
     *
     * @param tag the element's name, as for {@link #of}
     * @param deal makes the first state of each round from the dice
     * @param scene how a position looks to a seat
     * @param clicks what a person clicks to make a legal move in a position
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the game
     * @throws IllegalArgumentException if the tag is no name for an element
     */
    public static <S extends TabletopState<S, M>, M> WebGame<S, M> dealt(
            String tag, Function<Dice, S> deal, BiFunction<S, Integer, Scene> scene, BiFunction<S, M, Clicks> clicks) {
        return new WebGame<S, M>(tag, Rules::tabletop, new Engines.OfTabletop<>(), Rules.dealt(deal), scene, clicks)
                .with(copy -> copy.isDrawnForASeat = true);
    }

    private static <S> BiFunction<S, Integer, Scene> forAll(Function<S, Scene> scene) {
        Objects.requireNonNull(scene, "scene");
        return (state, seat) -> scene.apply(state);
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
     * Gives the next seat a name and a colour of its own. Call it once for each seat, from seat 0 on.
     *
     * @param name such as "White"
     * @param rgb the colour of its pieces, such as {@code 0xf4f1e8}
     * @return the changed game
     * @throws IllegalArgumentException if the name is blank, or the colour is not from 0 to {@code 0xffffff}
     */
    public WebGame<S, M> withSeat(String name, int rgb) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("A seat needs a name.");
        }
        List<Seats.Style> all = new ArrayList<>(styles);
        all.add(new Seats.Style(name, Look.colour(rgb)));
        return with(copy -> copy.styles = all);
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
                    copy.hasReview = true;
                });
    }

    /**
     * Takes the verdicts on a person's moves, and the review of a finished round, from an engine.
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
        return with(copy -> {
            copy.verdicts = () -> own;
            copy.hasReview = own.reviewer() != null;
        });
    }

    /**
     * Words the moves of chance, which are shown below the board.
     *
     * @param words gives text such as "The die shows 4"; the default is "Chance: " and the move
     * @return the changed game
     */
    public WebGame<S, M> withRolls(Function<M, String> words) {
        Objects.requireNonNull(words, "words");
        return with(copy -> copy.rolls = (before, roll, after) -> News.of(words.apply(roll)));
    }

    /**
     * Tells below the board what has happened since the person's own move: who passed, or whose roll it was. In a game with secrets,
     * only the {@linkplain #withOpenMoves open moves} are told.
     *
     * @param news finds the words for each move, those of chance too
     * @return the changed game
     */
    public WebGame<S, M> withNews(News.Teller<S, M> news) {
        Objects.requireNonNull(news, "news");
        return with(copy -> {
            copy.news = news;
            copy.rolls = news;
        });
    }

    /**
     * Says which moves of a game with secrets everybody sees. Any other move is neither told nor marked for the other seats.
     *
     * @param isOpen takes the position before a move, and the move; by default none is open
     * @return the changed game
     */
    public WebGame<S, M> withOpenMoves(BiPredicate<S, M> isOpen) {
        Objects.requireNonNull(isOpen, "isOpen");
        return with(copy -> copy.openMoves = new SeatView<>() {
            @Override
            public boolean isSeenBy(S state, M move, int seat) {
                return isOpen.test(state, move);
            }
        });
    }

    /**
     * Lets the rounds begin differently, as the levels of a puzzle do. After the last start comes the first again. A stored
     * game finds its start even after this list has changed. If that start is gone, it keeps its round and its score.
     *
     * @param later where the second round begins, the third, and so on
     * @return the changed game
     */
    public WebGame<S, M> withLaterStarts(List<S> later) {
        List<Rules<S, M>> all = new ArrayList<>(games.subList(0, 1));
        later.forEach(start -> all.add(rulesFrom.apply(start)));
        return with(copy -> copy.games = all);
    }

    /**
     * Puts a file from the class path into the script. The build finds by itself the pictures and other files that
     * the game uses while it is made, or played at random. The browser has no others.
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
        return games.get(0);
    }

    /** Takes a letter for each player, as {@link Seats#people} has them. With any other text, only the first player is a person. */
    Seats seats(Session<S, M> session, String people) {
        int players = rules().seats();
        boolean fits = people.length() == players && people.charAt(0) == Seats.PERSON;
        return new Seats(styles, session, fits ? people : Seats.PERSON + "C".repeat(players - 1));
    }

    /** Rounds between people. */
    Session<S, M> session(long seed) {
        return new Session<>(games, seed);
    }

    private WebGame<S, M> with(Consumer<WebGame<S, M>> change) {
        WebGame<S, M> copy = new WebGame<>(tag, rulesFrom, engines, rules(), scene, clicks);
        copy.games = games;
        copy.isDrawnForASeat = isDrawnForASeat;
        copy.news = news;
        copy.openMoves = openMoves;
        copy.styles = styles;
        copy.title = title;
        copy.rules = rules;
        copy.ownLevels = ownLevels;
        copy.hasReview = hasReview;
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
