package io.github.gametoolbox.ai.internal.table;

import io.github.gametoolbox.ai.internal.Proof;
import io.github.gametoolbox.ai.internal.Scores;

/**
 * The positions that are proven to be won by either side, outright or on points. A search's own table has one score for a
 * position, and the next estimate or bound takes its place. Here a win gives way only to a better one.
 */
public final class ProvenWins<S> {
    private final Table<S> table;

    /** Counts the proofs, and takes the place of an entry's depth. Threads may lose a count, which does no harm. */
    private int count;

    ProvenWins(Table<S> table) {
        this.table = table;
    }

    /** Takes note of a score for the side to move, if its proof shows that somebody wins by that much or more. */
    public void note(S state, int score, int proof, long nodes) {
        if (score != 0 && Proof.has(proof, score > 0 ? Proof.LOWER : Proof.UPPER) && !Scores.isTooFar(score)) {
            long key = table.keyOf(state);
            if (Math.abs(score) > Math.abs(Entry.score(table.get(state, key)))) {
                count = (count + 1) % Scores.MAX_PLIES;
                table.put(state, key, Entry.of(score, Proof.NONE, Proof.NONE, count, Entry.NO_HINT, nodes));
            }
        }
    }

    /** The least that the side to move wins by, or below 0 loses by. It is 0 if nothing is known. */
    public int score(S state) {
        return Entry.score(entry(state));
    }

    /** For how many further proofs this one has been known. A proof is younger than those that it rests on. */
    public int age(S state) {
        long entry = entry(state);
        return entry == Entry.NONE ? -1 : Math.floorMod(count - Entry.depth(entry), Scores.MAX_PLIES);
    }

    private long entry(S state) {
        return table.get(state, table.keyOf(state));
    }

    public void nextSearch() {
        table.nextSearch();
    }

    public void clear() {
        table.clear();
        count = 0;
    }
}
