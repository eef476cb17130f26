package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.json.Json;

/**
 * Opens what the pages of each release have left in visitors' browsers. Never write a sample anew.
 *
 * <p>A sample's folder names the release. It holds all of Chromium's local storage after some play on that release's page,
 * and what that page showed after a reload. From 0.4.0 on that includes the Verdicts switch, and the score after a click on
 * Two people.
 */
class ReleasedStorageTest extends InChromium {
    /** Pig has another look than when these were stored. The banks, the stakes and the turns are those of the samples. */
    private static final Map<String, Map<String, Object>> SHOWN_TODAY = Map.of(
            "pig.json",
            Map.of(
                    "status",
                    "You rolled a 2. Your turn.",
                    "cells",
                    List.of("bank 1: the computer’s seat 38", "at stake: +2", "bank 2: your seat 5")),
            "pig-two-people.json",
            Map.of(
                    "status",
                    "Red banked 0. Yellow’s turn.",
                    "cells",
                    List.of("bank 1: Yellow’s seat 0", "at stake: +0", "bank 2: Red’s seat 21")));

    @AfterEach
    void forget() {
        browser.executeScript("localStorage.clear()");
    }

    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/storage"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aStoredGameOpensWholeAndGoesOn(Path file) throws IOException {
        Map<String, Object> sample =
                new HashMap<>(new Json().<Map<String, Object>>toType(Files.readString(file), Json.MAP_TYPE));
        open("");
        browser.executeScript("Object.assign(localStorage, arguments[0])", sample.get("storage"));

        Widget game = open("<%1$s init-save=mine></%1$s>".formatted(sample.get("tag")))
                .get(0);
        sample.putAll(SHOWN_TODAY.getOrDefault(file.getFileName().toString(), Map.of()));
        game.awaitStatus((String) sample.get("status"));
        assertThat(game.screen()).isEqualTo("game");
        assertThat(game.labels()).isEqualTo(sample.get("cells"));
        assertThat(game.read(":is(.move, .action:not(.arrow))[aria-disabled=false]", "e.ariaLabel.split(':')[0]"))
                .isEqualTo(sample.get("offered"));
        assertThat(game.score()).isEqualTo(sample.get("score"));
        assertThat(game.read("select", "e.value")).isEqualTo(sample.get("level"));

        assertThat(game.read(".switch input", "e.checked"))
                .containsExactly(String.valueOf(sample.getOrDefault("verdicts", false)));
        if (sample.containsKey("otherScore")) {
            for (String score : List.of("otherScore", "score")) {
                game.find(".two-people").click();
                Widget.await("the " + score, () -> game.score().equals(sample.get(score)));
            }
        }

        Object before = storage();
        goOn(game);
        Widget.await("the next save", () -> !storage().equals(before));
        assertThat(game.read("[role=alert]", "e.textContent")).allMatch(String::isEmpty);
    }

    /** Begins the next round, or plays a move. A piece that is picked up needs a second click. */
    private static void goOn(Widget game) {
        List<String> first = game.offered();
        if (first.isEmpty()) {
            game.find(".new-round").click();
            return;
        }
        game.click(first.get(0));
        if (game.labels().stream().anyMatch(label -> label.endsWith("selected"))) {
            game.click(game.offered().stream()
                    .filter(name -> !first.contains(name))
                    .findFirst()
                    .orElseThrow());
        }
    }

    private static Object storage() {
        return browser.executeScript("return {...localStorage}");
    }
}
