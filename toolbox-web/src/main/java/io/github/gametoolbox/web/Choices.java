package io.github.gametoolbox.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a person can do in a scene, and what to click for it. It refuses, with an IllegalStateException, what nobody could click. */
final class Choices<M> {

    /**
     * A legal move, or a step to the next scene.
     *
     * @param name a move's, as in {@link MoveNames}
     * @param targets as {@link Drawing#targets} gives them
     */
    record Choice<M>(
            String name,
            List<Object> targets,
            String words,
            @Nullable M move,
            @Nullable Supplier<Scene> next) {
        Json json() {
            return new Json().with("name", name).with("targets", targets).with("words", words);
        }

        @Override
        public String toString() {
            return move != null ? move.toString() : "a step";
        }
    }

    /** Each legal move with its clicks. Hints are about these. */
    final List<Choice<M>> moves = new ArrayList<>();

    /** The same, unless the scene has offers of its own. */
    final List<Choice<M>> offered;

    private final Drawing drawing;
    private final Object state;

    Choices(Drawing drawing, List<M> legal, Function<M, Clicks> clicks, Object state) {
        this.drawing = drawing;
        this.state = state;
        List<Scene.Offer> own = legal.isEmpty() ? List.of() : drawing.scene.offers;
        List<String> names = MoveNames.of(legal);
        for (int i = 0; i < legal.size(); i++) {
            Clicks ofMove = clicks.apply(legal.get(i));
            List<Object> targets = own.isEmpty() ? targets(ofMove, legal.get(i)) : drawing.targets(ofMove);
            moves.add(new Choice<>(names.get(i), targets, ofMove.words, legal.get(i), null));
        }
        offered = own.isEmpty() ? moves : new ArrayList<>();
        for (Scene.Offer offer : own) {
            Object move = offer.move();
            if (move == null) {
                offered.add(new Choice<>(
                        "\0step " + offered.size(),
                        targets(offer.clicks(), "of a step"),
                        offer.clicks().words,
                        null,
                        offer.next()));
            } else if (legal.contains(move)) {
                int index = legal.indexOf(move);
                offered.add(new Choice<>(
                        names.get(index), targets(offer.clicks(), move), offer.clicks().words, legal.get(index), null));
            } else {
                throw new IllegalStateException("The scene offers " + move + ", which is no legal move in: " + state);
            }
        }
    }

    private List<Object> targets(Clicks clicks, Object move) {
        for (Object key : clicks.places) {
            if (!drawing.shows(key)) {
                throw new IllegalStateException("The move " + move + " needs a click on " + key
                        + ", which is no place of the scene, in: " + state);
            }
        }
        return drawing.targets(clicks);
    }

    /** Where the clicks would not tell choices apart, a button with each one's text asks which. */
    void askWhereTheyClash() {
        clashes()
                .keySet()
                .forEach(one ->
                        offered.get(one).targets.add(offered.get(one).name.replace("\0", "'")));
    }

    /** For the build, where the game's author can still give such moves clicks of their own. */
    void refuseClashes() {
        clashes().forEach((one, other) -> {
            boolean areSame = offered.get(one).targets.equals(offered.get(other).targets);
            throw new IllegalStateException("The clicks of " + offered.get(one)
                    + (areSame ? " are the same as" : " are the beginning of") + " those of " + offered.get(other)
                    + ". Tell them apart with Clicks.thenButton, in: " + state);
        });
    }

    /** Each choice whose clicks are, or begin, those of another, with that other one. */
    private Map<Integer, Integer> clashes() {
        Map<List<Object>, List<Integer>> passing = new HashMap<>();
        for (int choice = 0; choice < offered.size(); choice++) {
            List<Object> targets = offered.get(choice).targets;
            for (int length = 1; length <= targets.size(); length++) {
                passing.computeIfAbsent(List.copyOf(targets.subList(0, length)), way -> new ArrayList<>())
                        .add(choice);
            }
        }
        Map<Integer, Integer> clashes = new LinkedHashMap<>();
        for (int choice = 0; choice < offered.size(); choice++) {
            List<Integer> all = passing.getOrDefault(offered.get(choice).targets, List.of());
            if (all.size() > 1) {
                clashes.put(choice, all.get(all.get(0) == choice ? 1 : 0));
            }
        }
        return clashes;
    }
}
