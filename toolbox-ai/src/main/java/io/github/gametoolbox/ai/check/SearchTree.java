package io.github.gametoolbox.ai.check;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Limits;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.ScoredMove;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Draws the first moves of a game as Graphviz DOT, for {@code dot -Tsvg tree.dot -o tree.svg}.
 *
 * <p>A box shows a state's {@code toString} and the side to move, or the outcome. An arrow shows a move and its score for
 * the side that makes it, from a search that looks as far as the picture goes. The best moves are bold. Every legal move
 * is drawn, also those that alpha-beta would skip.
 */
public final class SearchTree {
    private static final int MAX_STATES = 2_000;

    /** Graphviz refuses a string of more than 16 KB, and a character may take five bytes. */
    private static final int LONGEST_TEXT = 2_000;

    private record Box<S, M>(S state, int pliesLeft, List<M> moves) {}

    private SearchTree() {}

    /**
     * Draws the tree with scores from the rules alone.
     *
     * @param state the root, which may be a finished game
     * @param plies how many moves deep to draw
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the DOT text, to be saved as UTF-8
     * @throws IllegalArgumentException if {@code plies} is negative, or the tree has more than 2,000 states
     */
    public static <S extends GameState<S, M>, M> String dot(S state, int plies) {
        return dot(state, plies, new Knowledge<S, M>() {});
    }

    /**
     * Draws the tree with the scores that the knowledge leads to. It fails as {@link #dot(GameState, int)} and
     * {@link Minimax#analyze} do.
     *
     * @param state the root, which may be a finished game
     * @param plies how many moves deep to draw
     * @param knowledge what the search knows
     * @param <S> the type of a state
     * @param <M> the type of a move
     * @return the DOT text, to be saved as UTF-8
     */
    public static <S extends GameState<S, M>, M> String dot(S state, int plies, Knowledge<S, M> knowledge) {
        Minimax.Builder<S, M> engines = Minimax.builder(knowledge);
        List<Box<S, M>> boxes = boxes(Objects.requireNonNull(state, "state"), plies);
        StringBuilder dot = new StringBuilder("digraph search {\n  ordering=out;\n")
                .append("  node [shape=box, style=filled, fontname=\"monospace\"];\n")
                .append("  edge [fontname=\"sans-serif\", fontsize=11];\n");
        int child = 1;
        for (int i = 0; i < boxes.size(); i++) {
            Box<S, M> box = boxes.get(i);
            dot.append("  n" + i + " [" + look(box.state) + "];\n");
            // A used engine would remember more than this part of the picture shows.
            List<ScoredMove<M>> scored =
                    box.moves.isEmpty() ? List.of() : engines.build().analyze(box.state, Limits.depth(box.pliesLeft));
            for (M move : box.moves) {
                dot.append("  n" + i + " -> n" + child++ + " [" + look(move, scored) + "];\n");
            }
        }
        return dot.append("}\n").toString();
    }

    /** The tree, ply by ply, so that the children of each box come straight after those of the box before. */
    private static <S extends GameState<S, M>, M> List<Box<S, M>> boxes(S root, int plies) {
        if (plies < 0) {
            throw new IllegalArgumentException("plies must not be negative, but was " + plies);
        }
        List<Box<S, M>> boxes = new ArrayList<>();
        boxes.add(box(root, plies));
        for (int i = 0; i < boxes.size(); i++) {
            Box<S, M> box = boxes.get(i);
            if (boxes.size() + box.moves.size() > MAX_STATES) {
                throw new IllegalArgumentException("The tree of " + plies + " plies has more than " + MAX_STATES
                        + " states, which is the limit. Draw " + (plies - box.pliesLeft) + " plies or fewer.");
            }
            box.moves.forEach(move -> boxes.add(box(box.state.play(move), box.pliesLeft - 1)));
        }
        return boxes;
    }

    private static <S extends GameState<S, M>, M> Box<S, M> box(S state, int pliesLeft) {
        return new Box<>(state, pliesLeft, pliesLeft == 0 || state.outcome().isOver() ? List.of() : state.moves());
    }

    private static String look(GameState<?, ?> state) {
        boolean over = state.outcome().isOver();
        String status = over ? state.outcome().toString() : state.turn() + " to move";
        String colour = over ? "lightgrey" : state.turn() == Side.FIRST ? "white" : "lightblue";
        return "label=\"" + lines(state) + status + "\\l\", fillcolor=" + colour;
    }

    private static <M> String look(M move, List<ScoredMove<M>> scored) {
        Score score = scored.stream()
                .filter(entry -> entry.move().equals(move))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("The move " + move + " does not compare by equals()."))
                .score();
        return "label=\"" + lines(move) + score + "\\l\""
                + (score.equals(scored.get(0).score()) ? ", penwidth=3" : "");
    }

    /** The text as lines set flush left. Graphviz reads backslashes and entities even inside quotes. */
    private static String lines(Object value) {
        String text = Words.stripTrailing(("" + value).replace("\r\n", "\n"));
        StringBuilder label = new StringBuilder();
        text.codePoints().limit(LONGEST_TEXT).forEach(point -> label.append(escaped(point)));
        return label + (text.codePointCount(0, text.length()) > LONGEST_TEXT ? "...\\l" : "\\l");
    }

    private static String escaped(int point) {
        return switch (point) {
            case '"' -> "\\\"";
            case '\\' -> "\\\\";
            case '&' -> "&amp;";
            case '\n', '\r' -> "\\l";
            case '\t' -> " ";
            default -> isPrintable(point) ? new String(Character.toChars(point)) : "\uFFFD";
        };
    }

    /** The others would make an SVG file ill-formed. */
    private static boolean isPrintable(int point) {
        return !Character.isISOControl(point)
                && Character.getType(point) != Character.SURROGATE
                && point != 0xFFFE
                && point != 0xFFFF;
    }
}
