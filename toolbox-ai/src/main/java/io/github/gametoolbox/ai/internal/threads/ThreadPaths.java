package io.github.gametoolbox.ai.internal.threads;

/**
 * Where the threads of a team are: for each, the key of the node on its path at each of the first plies. The key of a node
 * that needs help is inverted. It is read without locks, since a stale or mistaken key only changes the order of work.
 */
final class ThreadPaths {
    private static final int PLIES = 64;

    private final long[][] paths;

    ThreadPaths(int threads) {
        this.paths = new long[threads][PLIES];
    }

    void announce(int thread, int ply, long key, boolean needsHelp) {
        long mark = needsHelp ? ~key : key;
        // A write takes the cache line away from the readers, even if it changes nothing.
        if (ply < PLIES && paths[thread][ply] != mark) {
            paths[thread][ply] = mark;
        }
    }

    /** Whether a thread other than the asker was lately inside this node, and needed no help. */
    boolean isTaken(int asker, int ply, long key) {
        return isMarked(asker, ply, key);
    }

    /** Whether a thread other than the asker was lately inside this node, and needed help. */
    boolean needsHelp(int asker, int ply, long key) {
        return isMarked(asker, ply, ~key);
    }

    private boolean isMarked(int asker, int ply, long mark) {
        for (int other = 0; other < paths.length && ply < PLIES; other++) {
            if (other != asker && paths[other][ply] == mark) {
                return true;
            }
        }
        return false;
    }
}
