package io.github.gametoolbox.site;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** One game on the open page, as a visitor finds it. */
record Widget(ChromeDriver browser, WebElement host) {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    static void await(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new AssertionError("Gave up waiting for " + what);
            }
            LockSupport.parkNanos(40_000_000);
        }
    }

    WebElement find(String selector) {
        return (WebElement) run("return root.querySelector(arguments[1])", selector);
    }

    /** Runs a script in which {@code root} is the shadow root. */
    Object run(String script, String argument) {
        return browser.executeScript("const root = arguments[0].shadowRoot;" + script, host, argument);
    }

    /** The expression's value for each match, {@code e}. */
    List<String> read(String selector, String expression) {
        List<?> values =
                (List<?>) run("return [...root.querySelectorAll(arguments[1])].map(e => " + expression + ")", selector);
        return values.stream().map(String::valueOf).toList();
    }

    String screen() {
        return read(".card", "e.dataset.screen").get(0);
    }

    String status() {
        return read("[role=status]", "e.textContent").get(0);
    }

    /** Wins, draws and losses. */
    String score() {
        return String.join(" ", read(".score dd", "e.textContent"));
    }

    /** The drawn pieces, oldest first, as in "person 4". */
    List<String> pieces() {
        return read(".game .piece", "e.classList[1] + ' ' + e.dataset.cell");
    }

    List<String> labels() {
        return read(".move", "e.ariaLabel");
    }

    /** The text of each verdict, from left to right, as in "Win in 3, Draw". */
    String badges() {
        return String.join(", ", read(".verdict:not([hidden])", "e.innerText.trim().replace(/\\s+/g, ' ')"));
    }

    Widget start() {
        awaitStatus("Round 1. You open.");
        find(".play").click();
        return this;
    }

    void press(int button) {
        ((WebElement) run("return root.querySelectorAll('.move')[arguments[1]]", "" + button)).click();
    }

    /** Takes the numbers of places, and the labels of buttons. */
    void press(List<Object> targets) {
        for (Object target : targets) {
            if (target instanceof Integer button) {
                press(button);
            } else {
                click((String) target);
            }
        }
    }

    /** The words below the board. */
    String caption() {
        return find(".caption").getText();
    }

    WebElement place(String name) {
        return find("[aria-label^='" + name + ":']");
    }

    /** Presses these buttons for two people, each once the piece before it is on the board. */
    void place(int... buttons) {
        for (int button : buttons) {
            int before = pieces().size();
            press(button);
            awaitPieces(before + 1);
        }
    }

    /** Clicks cells by their names, such as "c3", and buttons by their labels. */
    void click(String... names) {
        for (String name : names) {
            find("[aria-label^='" + name + ":'], .action[aria-label='" + name + "']")
                    .click();
        }
    }

    /** The names of the cells and buttons that may be clicked now. */
    List<String> offered() {
        return read(":is(.move, .action)[aria-disabled=false]", "e.ariaLabel.split(':')[0]");
    }

    /** Clicks an item of the menu. */
    void choose(String item) {
        find(".more").click();
        find(item).click();
    }

    void chooseLevel(String level) {
        find("select").findElement(By.cssSelector("[value=" + level + "]")).click();
    }

    void awaitStatus(String part) {
        await("the status " + part, () -> status().contains(part));
    }

    void awaitPieces(int count) {
        await(count + " pieces", () -> pieces().size() >= count);
    }
}
