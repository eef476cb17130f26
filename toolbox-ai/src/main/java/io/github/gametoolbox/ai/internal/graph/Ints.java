package io.github.gametoolbox.ai.internal.graph;

import java.util.Arrays;

/** A list of ints that grows by pages, so that a large one never needs room for two copies. */
public final class Ints {
    private static final int PAGE_BITS = 12;
    private static final int MASK = (1 << PAGE_BITS) - 1;

    private int[][] pages = new int[1][];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return pages[index >>> PAGE_BITS][index & MASK];
    }

    public void set(int index, int value) {
        pages[index >>> PAGE_BITS][index & MASK] = value;
    }

    public void add(int value) {
        int page = size >>> PAGE_BITS;
        if (page == pages.length) {
            pages = Arrays.copyOf(pages, 2 * page);
        }
        if (pages[page] == null) {
            pages[page] = new int[page == 0 ? 16 : MASK + 1];
        } else if (page == 0 && size == pages[0].length) {
            pages[0] = Arrays.copyOf(pages[0], 2 * size);
        }
        set(size++, value);
    }

    public int[] toArray() {
        int[] all = new int[size];
        Arrays.setAll(all, this::get);
        return all;
    }

    public int removeLast() {
        return get(--size);
    }
}
