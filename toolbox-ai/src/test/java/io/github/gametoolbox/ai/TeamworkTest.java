package io.github.gametoolbox.ai;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The other threads are played by the test, so that every run takes the same course. */
class TeamworkTest {
    private static final int ME = 0;
    private static final int OTHER = 1;

    private final Whereabouts whereabouts = new Whereabouts(3);
    private final Table<String> table = new StateTable<>(100);
    private final Teamwork<String, String> teamwork = new Teamwork<>(ME, whereabouts, Tiers.inTeam(table, ME));
    private final Frame<String, String> root = open(null, node("root", Side.FIRST), "a", "b", "c", "d");

    private Node<String> node(String name, Side side) {
        Node<String> node = new Node<>(name, side, -Scores.INFINITY, Scores.INFINITY);
        node.key = table.keyOf(name);
        node.keyed = true;
        return node;
    }

    /** A frame that asks whether the first side scores at least 1, with all its moves played. */
    private Frame<String, String> open(Frame<String, String> parent, Node<String> node, String... moves) {
        int alpha = node.side == Side.FIRST ? 0 : -1;
        Frame<String, String> frame =
                new Frame<>(parent, node, LimitSet.ANY_DEPTH, alpha, alpha + 1, List.of(moves), null, 0);
        for (int i = moves.length - 1; i >= 0; i--) {
            frame.nextMove();
            Node<String> child = node(moves[i], node.side.other());
            child.next = frame.waiting;
            frame.waiting = child;
        }
        return frame;
    }

    private Frame<String, String> openCurrent() {
        return open(root, root.current(), "x", "y", "z");
    }

    /** Ends the current move without a cut-off, and gives its name. */
    private static String refute(Frame<String, String> frame) {
        Node<String> child = frame.current();
        child.settle(-frame.alpha, Proof.LOWER);
        frame.absorb(child, null);
        return child.state;
    }

    private static List<String> remaining(Frame<String, String> frame) {
        List<String> names = new ArrayList<>();
        while (!frame.isDone()) {
            names.add(refute(frame));
        }
        return names;
    }

    private void otherIsIn(String name, boolean needsHelp) {
        whereabouts.announce(OTHER, 1, table.keyOf(name), needsHelp);
    }

    @Test
    void aTakenMoveWaitsUnlessItIsExpectedToCutOffOrNeedsHelp() {
        otherIsIn("a", false);
        assertThat(teamwork.leavesToAnother(root, root.current())).isFalse();
        refute(root);
        assertThat(teamwork.leavesToAnother(root, root.current())).isFalse();
        otherIsIn("b", false);
        assertThat(teamwork.leavesToAnother(root, root.current())).isTrue();
        otherIsIn("b", true);
        assertThat(teamwork.leavesToAnother(root, root.current())).isFalse();
    }

    @Test
    void aThreadAsksForHelpWhenTwoRepliesHaveFailed() {
        refute(root);
        Frame<String, String> b = openCurrent();
        refute(b);
        teamwork.regroup(b);
        assertThat(whereabouts.isTaken(OTHER, 1, b.node.key)).isTrue();
        assertThat(whereabouts.needsHelp(OTHER, 1, b.node.key)).isFalse();
        refute(b);
        teamwork.regroup(b);
        assertThat(whereabouts.isTaken(OTHER, 1, b.node.key)).isFalse();
        assertThat(whereabouts.needsHelp(OTHER, 1, b.node.key)).isTrue();
        assertThat(whereabouts.needsHelp(ME, 1, b.node.key)).isFalse();
    }

    @Test
    void aThreadGoesToHelpInAPostponedMoveAndThenReturns() {
        refute(root);
        root.postpone(root.current());
        root.postpone(root.current());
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
        Frame<String, String> wide = new Frame<>(null, root.node, 5, -9, 9, root.moves, null, 0);
        wide.waiting = root.waiting;
        Frame<String, String> a = open(wide, wide.current(), "x", "y");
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
        whereabouts.announce(2, 1, table.keyOf("d"), true);
        assertThat(teamwork.regroup(openCurrent())).isSameAs(root);
        assertThat(teamwork.regroup(openCurrent())).isSameAs(root);
        Frame<String, String> last = openCurrent();
        assertThat(teamwork.regroup(last)).isSameAs(last);
        assertThat(remaining(root)).containsExactly("d", "c", "b");
    }

    @Test
    void aThreadLeavesWhatAnotherHasFinished() {
        Frame<String, String> a = openCurrent();
        table.put("a", a.node.key, Entry.of(0, Proof.EXACT, Proof.EXACT, LimitSet.ANY_DEPTH, Entry.NO_HINT, 1));
        assertThat(teamwork.regroup(a)).isSameAs(root);
        assertThat(remaining(root)).containsExactly("b", "c", "d");
    }

    @Property(seed = "1", tries = 40)
    void noClaimOfAnotherThreadChangesAScore(@ForAll long seed, @ForAll boolean tiny, @ForAll boolean exact) {
        Kalah start = Kalah.of(4, 2).play(Math.floorMod(seed, 4));
        Rumours rumours = new Rumours(seed, new StateTable<>(tiny ? 50 : 50_000));
        Knowledge<Overheard, Integer> none = new Knowledge<>() {};
        AlphaBeta<Overheard, Integer> search = new AlphaBeta<>(none, rumours.table, new Budget(Limits.none()), rumours);
        int depth = exact ? LimitSet.ANY_DEPTH : 9;
        Answer<Integer> answer = search.answer(Probe.bestOf(new Overheard(start, 0, rumours), start.moves(), depth));
        if (exact) {
            assertThat(answer.score())
                    .isEqualTo(new Minimax<Kalah, Integer>().solve(start).score())
                    .isEqualTo(Oracle.playOut(start, answer.line()));
        } else {
            assertThat(Score.points(answer.value())).isEqualTo(Oracle.toDepth(start, depth, new Knowledge<>() {}));
        }
        assertThat(rumours.reports).isPositive();
    }

    /** Teammates that do nothing, but keep claiming to be in states that were played of late. */
    private static final class Rumours implements Team<Overheard, Integer> {
        final List<List<Overheard>> played = new ArrayList<>();
        final Table<Overheard> table;
        int reports;
        private final Whereabouts whereabouts = new Whereabouts(3);
        private final Random random;

        Rumours(long seed, Table<Overheard> table) {
            this.random = new Random(seed);
            this.table = table;
        }

        @Override
        public Whereabouts whereabouts() {
            return whereabouts;
        }

        @Override
        public void report() {
            reports++;
            for (List<Overheard> states : played) {
                Overheard state = states.get(Math.max(0, states.size() - 1 - random.nextInt(4)));
                whereabouts.announce(1 + random.nextInt(2), state.ply(), table.keyOf(state), random.nextBoolean());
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
