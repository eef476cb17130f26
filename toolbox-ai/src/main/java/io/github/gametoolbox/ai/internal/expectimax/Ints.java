package io.github.gametoolbox.ai.internal.expectimax;

import java.util.Arrays;

/** A list of ints that grows by pages, so that a large one never needs room for two copies. */
final class Ints {
    private static final int PAGE_BITS = 12;
    private static final int MASK = (1 << PAGE_BITS) - 1;

    private int[][] pages = new int[1][];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return pages[index >>> PAGE_BITS][index & MASK];
    }

    void set(int index, int value) {
        pages[index >>> PAGE_BITS][index & MASK] = value;
    }

    void add(int value) {
        int page = size >>> PAGE_BITS;
        if (page == pages.length) {
            pages = Arrays.copyOf(pages, 2 * page);
        }
        if (pages[page] == null) {
            pages[page] = new int[MASK + 1];
        }
        set(size++, value);
    }

    int removeLast() {
        return get(--size);
    }
}
