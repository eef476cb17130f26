package io.github.gametoolbox.web;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a JSON object, in printable ASCII. */
final class Json {
    private final List<String> members = new ArrayList<>();

    /** The value is a string, a number, a boolean, a Json, or a list of such values. */
    Json with(String name, Object value) {
        members.add(write(name) + ":" + write(value));
        return this;
    }

    static String write(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Json::write).collect(Collectors.joining(",", "[", "]"));
        }
        return value instanceof String text ? quoted(text) : value.toString();
    }

    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '"' || c == '\\') {
                quoted.append('\\').append(c);
            } else if (c == '\n') {
                quoted.append("\\n");
            } else if (c < ' ' || c > '~') {
                quoted.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }

    @Override
    public String toString() {
        return "{" + String.join(",", members) + "}";
    }
}
