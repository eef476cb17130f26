package io.github.gametoolbox.web;

/** Brings Four in a Row to a chosen position, and sets the analyst's time, so that a test does not depend on the clock. */
final class Staging {
    /** Stands between the page and its Workers. It answers for the opponent, and changes the time of each analysis. */
    private static final String SCRIPT = """
            const [moves, laterMillis] = arguments;
            const post = Worker.prototype.postMessage;
            let passes = 0;
            Worker.prototype.postMessage = function (message) {
              if (message.name === "think") {
                const played = message.args[2].split("/").at(-1).length;
                queueMicrotask(() => this.onmessage({ data: { result: moves[played] - 1 } }));
                return;
              }
              if (message.name === "verdicts") {
                message.args[1] = passes++ === 0 ? 0 : laterMillis;
              }
              post.call(this, message);
            };""";

    private Staging() {}

    /**
     * Plays an odd number of columns, counted from 1, with the computer opening, and then switches verdicts on. The first
     * pass has no time for proofs, and each later one has {@code laterMillis} for each column.
     */
    static void showVerdicts(Widget game, String moves, int laterMillis) {
        game.browser().executeScript(SCRIPT, moves, laterMillis);
        game.find(".new-round").click();
        for (int played = 1; played < moves.length(); played += 2) {
            game.awaitPieces(played);
            // A script's click is much quicker than one through the driver.
            game.run("root.querySelector(arguments[1]).click()", ".move:nth-child(" + moves.charAt(played) + ")");
        }
        game.awaitPieces(moves.length());
        game.find(".switch").click();
    }
}
