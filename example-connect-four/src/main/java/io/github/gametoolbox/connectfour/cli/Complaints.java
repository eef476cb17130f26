package io.github.gametoolbox.connectfour.cli;

import java.util.ArrayList;
import java.util.List;

/** Holds messages about lines back until {@link #flush}, so that a file in another format gets one, not one a row. */
final class Complaints {
    private static final int MOST_IN_A_ROW = 20;

    private final List<String> held = new ArrayList<>();
    private long count;

    void add(long line, BadLineException bad) {
        if (++count <= MOST_IN_A_ROW) {
            held.add("line " + line + ": " + bad.getMessage());
        }
    }

    void flush() {
        if (count > MOST_IN_A_ROW) {
            System.err.println(count + " lines in a row have no position such as 4453. The first is " + held.get(0));
        } else {
            held.forEach(System.err::println);
        }
        held.clear();
        count = 0;
    }
}
