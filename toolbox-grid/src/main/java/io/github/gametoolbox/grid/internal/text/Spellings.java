package io.github.gametoolbox.grid.internal.text;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Finds the key of a legend that looks the same as a symbol, though it is made of other code points. */
public final class Spellings {
    private static final char TEXT_STYLE = '\uFE0E';
    private static final char EMOJI_STYLE = '\uFE0F';

    private final Set<String> keys;
    private final Map<String, String> found = new HashMap<>();

    public Spellings(Set<String> keys) {
        this.keys = keys;
    }

    /** Throws IllegalArgumentException unless exactly one key is a spelling of the symbol. */
    public String keyFor(String symbol) {
        return found.computeIfAbsent(symbol, this::search);
    }

    private String search(String symbol) {
        String wanted = plain(symbol);
        String match = null;
        for (String key : keys) {
            if (Symbols.isOne(key) && plain(key).equals(wanted)) {
                if (match != null) {
                    throw new IllegalArgumentException(
                            "the legend has several other spellings of it, but not this one");
                }
                match = key;
            }
        }
        if (match == null) {
            throw new IllegalArgumentException("it is not in the legend");
        }
        return match;
    }

    /** The symbol without variation selectors, and with its accents apart and in one order. */
    private static String plain(String symbol) {
        StringBuilder apart = new StringBuilder();
        for (int i = 0; i < symbol.length(); i++) {
            char c = symbol.charAt(i);
            if (c != TEXT_STYLE && c != EMOJI_STYLE) {
                Accents.decompose(c, apart);
            }
        }
        char[] chars = apart.toString().toCharArray();
        int accents = chars.length;
        while (accents > 0 && Character.getType(chars[accents - 1]) == Character.NON_SPACING_MARK) {
            accents--;
        }
        Arrays.sort(chars, accents, chars.length);
        return new String(chars);
    }
}
