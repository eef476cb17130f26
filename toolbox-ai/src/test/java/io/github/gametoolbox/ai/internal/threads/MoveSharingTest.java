package io.github.gametoolbox.ai.internal.threads;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.gametoolbox.ai.GameState;
import io.github.gametoolbox.ai.Kalah;
import io.github.gametoolbox.ai.Knowledge;
import io.github.gametoolbox.ai.Minimax;
import io.github.gametoolbox.ai.Oracle;
import io.github.gametoolbox.ai.Outcome;
import io.github.gametoolbox.ai.Score;
import io.github.gametoolbox.ai.Side;
import io.github.gametoolbox.ai.TestGames;
import io.github.gametoolbox.ai.internal.Answer;
import io.github.gametoolbox.ai.internal.Budget;
import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;
import io.github.gametoolbox.ai.internal.alphabeta.AlphaBeta;
import io.github.gametoolbox.ai.internal.alphabeta.Frame;
import io.github.gametoolbox.ai.internal.alphabeta.Node;
import io.github.gametoolbox.ai.internal.alphabeta.Probe;
import io.github.gametoolbox.ai.internal.alphabeta.Teamwork;
import io.github.gametoolbox.ai.internal.alphabeta.TestFrames;
import io.github.gametoolbox.ai.internal.table.Entry;
import io.github.gametoolbox.ai.internal.table.StateTable;
import io.github.gametoolbox.ai.internal.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The other threads are played by the test, so that every run takes the same course. */
class MoveSharingTest {
    private static final int ME = 0;
    private static final int OTHER = 1;

    private final ThreadPaths paths = new ThreadPaths(3);
    private final Table<String> table = new StateTable<>(100);
    private final Teamwork<String, String> teamwork = new Quiet<>(paths, table);
    private final Frame<String, String> root = open(null, node("root", 0), "a", "b", "c", "d");

    private Node<String, String> node(String name, int side) {
        Node<String, String> node = new Node<>(name, side, -Scores.INFINITY, Scores.INFINITY);
        node.key = table.keyOf(name);
        node.keyed = true;
        return node;
    }

    private List<Node<String, String>> nodes(int side, String... names) {
        return Stream.of(names).map(name -> node(name, side)).toList();
    }

    /** A frame that asks whether the first side scores at least 1, with all its moves played. */
    private Frame<String, String> open(Frame<String, String> parent, Node<String, String> node, String... moves) {
        int alpha = node.side == 0 ? 0 : -1;
        Frame<String, String> frame = TestFrames.played(parent, node, alpha, alpha + 1, nodes(1 - node.side, moves));
        teamwork.enter(frame);
        return frame;
    }

    private Node<String, String> current(Frame<String, String> frame) {
        if (frame.waiting == null) {
            teamwork.resume(frame);
        }
        return frame.waiting;
    }

    private Frame<String, String> openCurrent() {
        return open(root, current(root), "x", "y", "z");
    }

    /** Ends the current move without a cut-off, and gives its name. */
    private String refute(Frame<String, String> frame) {
        Node<String, String> child = current(frame);
        child.settle(-frame.alpha, Proof.LOWER);
        frame.absorb(child);
        return child.state;
    }

    private List<String> remaining(Frame<String, String> frame) {
        List<String> names = new ArrayList<>();
        while (!frame.isDone()) {
            names.add(refute(frame));
        }
        return names;
    }

    private void otherIsIn(String name, boolean needsHelp) {
        paths.announce(OTHER, 1, table.keyOf(name), needsHelp);
    }

    @Test
    void aTakenMoveWaitsUnlessItIsExpectedToCutOffOrNeedsHelp() {
        otherIsIn("a", false);
        assertThat(teamwork.postpone(root, current(root))).isFalse();
        refute(root);
        assertThat(teamwork.postpone(root, current(root))).isFalse();
        otherIsIn("b", true);
        assertThat(teamwork.postpone(root, current(root))).isFalse();
        otherIsIn("b", false);
        assertThat(teamwork.postpone(root, current(root))).isTrue();
    }

    @Test
    void aThreadAsksForHelpWhenTwoRepliesHaveFailed() {
        refute(root);
        Frame<String, String> b = openCurrent();
        refute(b);
        teamwork.regroup(b);
        assertThat(paths.isTaken(OTHER, 1, b.node.key)).isTrue();
        assertThat(paths.needsHelp(OTHER, 1, b.node.key)).isFalse();
        refute(b);
        teamwork.regroup(b);
        assertThat(paths.isTaken(OTHER, 1, b.node.key)).isFalse();
        assertThat(paths.needsHelp(OTHER, 1, b.node.key)).isTrue();
        assertThat(paths.needsHelp(ME, 1, b.node.key)).isFalse();
    }

    @Test
    void aThreadGoesToHelpInAPostponedMoveAndThenReturns() {
        refute(root);
        for (String taken : List.of("b", "c")) {
            otherIsIn(taken, false);
            assertThat(teamwork.postpone(root, current(root))).isTrue();
        }
        Frame<String, String> d = openCurrent();
        otherIsIn("c", false);
        assertThat(teamwork.regroup(d)).isSameAs(d);
        otherIsIn("c", true);
        assertThat(teamwork.regroup(d)).isSameAs(root);
        assertThat(remaining(root)).containsExactly("c", "d", "b");
    }

    /** A search that is stopped gives its best finished move, so the favourite must be the first to finish. */
    @Test
    void theFirstMoveOfAWideWindowKeepsItsPlace() {
        Frame<String, String> wide = TestFrames.played(null, root.node, -9, 9, nodes(1, "a", "b", "c", "d"));
        teamwork.enter(wide);
        Frame<String, String> a = open(wide, current(wide), "x", "y");
        otherIsIn("b", true);
        assertThat(teamwork.regroup(a)).isSameAs(a);
    }

    @Test
    void aThreadThatNeedsHelpItselfStays() {
        refute(root);
        Frame<String, String> b = openCurrent();
        refute(b);
        refute(b);
        otherIsIn("d", true);
        assertThat(teamwork.regroup(b)).isSameAs(b);
    }

    @Test
    void twoCallsForHelpDoNotSendAThreadToAndFroForEver() {
        refute(root);
        otherIsIn("c", true);
        paths.announce(2, 1, table.keyOf("d"), true);
        assertThat(teamwork.regroup(openCurrent())).isSameAs(root);
        assertThat(teamwork.regroup(openCurrent())).isSameAs(root);
        Frame<String, String> last = openCurrent();
        assertThat(teamwork.regroup(last)).isSameAs(last);
        assertThat(remaining(root)).containsExactly("d", "c", "b");
    }

    @Test
    void aThreadLeavesWhatAnotherHasFinished() {
        Frame<String, String> a = openCurrent();
        table.put("a", a.node.key, Entry.of(0, Proof.EXACT, Proof.EXACT, Budget.ANY_DEPTH, Entry.NO_HINT, 1));
        assertThat(teamwork.regroup(a)).isSameAs(root);
        assertThat(remaining(root)).containsExactly("b", "c", "d");
    }

    @Property(seed = "1", tries = 40)
    void noClaimOfAnotherThreadChangesAScore(@ForAll long seed, @ForAll boolean tiny, @ForAll boolean exact) {
        Kalah start = Kalah.of(4, 2).play(Math.floorMod(seed, 4));
        Rumours rumours = new Rumours(seed, new ThreadPaths(3), new StateTable<>(tiny ? 50 : 50_000));
        AlphaBeta<Overheard, Integer> search =
                new AlphaBeta<>(TestGames.rulesOnly(), rumours.table, null, TestGames.unlimited(), rumours);
        int depth = exact ? Budget.ANY_DEPTH : 9;
        Answer<Integer> answer =
                search.answer(Probe.bestOf(new Overheard(start, 0, rumours), start.moves(), depth, Budget.ANY));
        if (exact) {
            assertThat(TestGames.scoreOf(answer))
                    .isEqualTo(new Minimax<Kalah, Integer>().solve(start).score())
                    .isEqualTo(Oracle.playOut(start, answer.line()));
        } else {
            assertThat(Score.points(Scores.points(answer.value())))
                    .isEqualTo(Oracle.toDepth(start, depth, new Knowledge<>() {}));
        }
        assertThat(rumours.reports).isPositive();
    }

    /** A thread whose teammates say nothing unless the test does. */
    private static class Quiet<S, M> extends MoveSharing<S, M> {
        Quiet(ThreadPaths paths, Table<S> table) {
            super(ME, paths, table);
        }

        @Override
        public void begin(Probe<S, M> probe) {}

        @Override
        void report() {}

        @Override
        public void end() {}
    }

    /** Teammates that do nothing, but keep claiming to be in states that were played of late. */
    private static final class Rumours extends Quiet<Overheard, Integer> {
        final List<List<Overheard>> played = new ArrayList<>();
        final Table<Overheard> table;
        int reports;
        private final ThreadPaths paths;
        private final Random random;

        Rumours(long seed, ThreadPaths paths, Table<Overheard> table) {
            super(paths, table);
            this.paths = paths;
            this.random = new Random(seed);
            this.table = table;
        }

        @Override
        void report() {
            reports++;
            for (List<Overheard> states : played) {
                Overheard state = states.get(Math.max(0, states.size() - 1 - random.nextInt(4)));
                paths.announce(1 + random.nextInt(2), state.ply(), table.keyOf(state), random.nextBoolean());
            }
        }
    }

    private record Overheard(Kalah game, int ply, Rumours rumours) implements GameState<Overheard, Integer> {
        @Override
        public Side turn() {
            return game.turn();
        }

        @Override
        public List<Integer> moves() {
            return game.moves();
        }

        @Override
        public Overheard play(Integer move) {
            if (rumours.played.size() == ply) {
                rumours.played.add(new ArrayList<>());
            }
            Overheard next = new Overheard(game.play(move), ply + 1, rumours);
            rumours.played.get(ply).add(next);
            return next;
        }

        @Override
        public Outcome outcome() {
            return game.outcome();
        }
    }
}
