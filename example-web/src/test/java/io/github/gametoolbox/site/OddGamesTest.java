package io.github.gametoolbox.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.gametoolbox.web.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** What builds must run. Each build compiles to Wasm, which is slow, so only CI runs these. */
@EnabledIfSystemProperty(named = "browser.required", matches = "true")
class OddGamesTest extends InChromium {
    private Path build(Class<?> game) throws IOException {
        Path page = folder.resolve("odd.html");
        Site.main(new String[] {page.toString(), game.getName()});
        return page;
    }

    @Test
    void javaMeansOnThePageWhatItMeansOnTheJvm() throws IOException {
        String script =
                build(OddGames.Playable.class).resolveSibling("odd.js").toUri().toString();
        assertThat(folder.resolve("odd.js")).content().contains("Alexey Andreev", "Redistributions in binary form");
        String body = "<script src='" + script + "'></script><odd-word init-intro=false></odd-word>";

        Widget game = open(body).get(0).start();
        assertThat(game.read(".title", "e.textContent")).containsOnly("Letters");
        assertThat(game.status()).contains(OddGames.oddJava(0));
        String word = "";
        for (String letter : List.of("a", "b", "c", "d")) {
            game.click(letter);
            word += letter + "f";
            game.awaitStatus("[" + word + "]");
        }

        assertThat(errorAt("own", body)).contains("IllegalStateException: my own words", "moves 1");
        assertThat(errorAt("index", body)).contains("ArrayIndexOutOfBoundsException");
    }

    private String errorAt(String level, String body) throws IOException {
        Widget game = open(body).get(0).start();
        game.chooseLevel(level);
        game.click("a");
        List<String> errors = new ArrayList<>();
        Widget.await("an error", () -> errors.addAll(console()));
        return errors.get(0);
    }

    @Test
    void aResourceThatTheBuildHasNotSeenIsAskedFor() {
        assertThatIllegalStateException()
                .isThrownBy(() -> build(OddGames.LoadsLate.class))
                .withMessageContaining("withResource(\"io/github/gametoolbox/site/odd-book.txt\")");
        assertThatIllegalStateException()
                .isThrownBy(() -> build(OddGames.LoadsByNumber.class))
                .withMessageContainingAll("OddGames.resource", "withResource");
    }

    @Test
    void aFileIsRefused() {
        assertThatIllegalStateException()
                .isThrownBy(() -> build(OddGames.ReadsAFile.class))
                .withMessageContainingAll("ReadsAFile", "a browser has none");
    }
}
