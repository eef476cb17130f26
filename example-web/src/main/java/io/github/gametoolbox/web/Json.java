package io.github.gametoolbox.web;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a JSON object. Its strings are all the program's own words, so none needs escaping. */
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
        return value instanceof String ? "\"" + value + "\"" : value.toString();
    }

    @Override
    public String toString() {
        return "{" + String.join(",", members) + "}";
    }
}
