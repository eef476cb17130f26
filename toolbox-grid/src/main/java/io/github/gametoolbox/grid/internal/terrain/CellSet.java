package io.github.gametoolbox.grid.internal.terrain;

/** A set of cells, with one bit for each. Only the words of 64 bits that are in use take memory. */
final class CellSet {
    private final CellTable words;
    private int size;

    CellSet(int cells) {
        this.words = new CellTable(cells / Long.SIZE + 1);
    }

    boolean contains(int cell) {
        return (words.value(words.slot(cell >>> 6)) & (1L << cell)) != 0;
    }

    void add(int cell) {
        int slot = words.slot(cell >>> 6);
        long bits = words.value(slot);
        size += (int) (~bits >>> cell) & 1;
        words.put(slot, cell >>> 6, bits | (1L << cell), 1);
    }

    int[] ascending() {
        int[] cells = new int[size];
        int i = 0;
        for (int word : words.cells()) {
            for (long bits = words.value(words.slot(word)); bits != 0; bits &= bits - 1) {
                cells[i++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return cells;
    }
}
