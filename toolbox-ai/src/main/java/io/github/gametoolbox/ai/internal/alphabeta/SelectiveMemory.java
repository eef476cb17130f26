package io.github.gametoolbox.ai.internal.alphabeta;

import io.github.gametoolbox.ai.internal.table.Table;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the selective searches of one engine keep from move to move. */
public final class SelectiveMemory<S, M> {
    private final @Nullable Table<S> hashTable;
    private final Map<Integer, History<M>> histories = new HashMap<>();
    private int swing;

    /** Takes the table for the user's hash, or null if there is no hash. */
    public SelectiveMemory(@Nullable Table<S> hashTable) {
        this.hashTable = hashTable;
    }

    /** Its keys may collide, so it must hold no proofs. */
    @Nullable
    Table<S> hashTable() {
        return hashTable;
    }

    synchronized History<M> history(int thread) {
        return histories.computeIfAbsent(thread, any -> new History<>(true));
    }

    /** By how much the score has lately changed from one depth to the next. It tells the scale of the evaluation. */
    public int swing() {
        return swing;
    }

    public void noteSwing(int change) {
        swing = swing == 0 ? change : (3 * swing + change + 2) / 4;
    }

    public synchronized void nextSearch() {
        histories.values().forEach(History::fade);
        if (hashTable != null) {
            hashTable.nextSearch();
        }
    }

    public synchronized void clear() {
        histories.clear();
        swing = 0;
        if (hashTable != null) {
            hashTable.clear();
        }
    }
}
