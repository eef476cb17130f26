package io.github.gametoolbox.learn;

/** Hashes of numbers that are the same on every platform. Saved models hold them, so they must stay as they are. */
final class Hashes {
    private Hashes() {}

    static long of(long before, int number) {
        long hash = (before + 0x632BE59BD9B4E019L) * 0x9E3779B97F4A7C15L + number;
        hash = (hash ^ hash >>> 32) * 0xBF58476D1CE4E5B9L;
        return hash ^ hash >>> 29;
    }

    static long of(long before, int[] numbers) {
        long hash = before;
        for (int number : numbers) {
            hash = hash * 0x9E3779B97F4A7C15L + number;
        }
        return of(hash, numbers.length);
    }
}
