package io.github.gametoolbox.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A program that reads a position a line, and prints "moves score" for each. */
record Contestant(String name, List<String> command) {
    private static final Pattern WORD = Pattern.compile("\\G\\s*(?:\"([^\"]*)\"|'([^']*)'|([^\\s\"']+))(?=\\s|$)");

    /** Reads NAME=COMMAND. No shell is involved: spaces part the words, and quotes may enclose one. */
    static Contestant parse(String text) {
        int equals = text.indexOf('=');
        String command = text.substring(equals + 1).strip();
        if (equals < 1 || command.isEmpty()) {
            throw new BadCall("a peer is NAME=COMMAND, but was: " + text);
        }
        List<String> words = new ArrayList<>();
        Matcher word = WORD.matcher(command);
        int end = 0;
        while (word.find()) {
            words.add(word.group(1) != null ? word.group(1) : word.group(2) != null ? word.group(2) : word.group(3));
            end = word.end();
        }
        if (end < command.length()) {
            throw new BadCall("quotes must enclose whole words: " + command);
        }
        return new Contestant(text.substring(0, equals), words);
    }
}
