package io.github.gametoolbox.site;

/** Brings Four in a Row to a chosen position, and sets the analyst's time, so that a test does not depend on the clock. */
final class Staging {
    /**
     * Stands between the page and its Workers. It answers for the opponent, and changes the time of each analysis. It
     * also plays for the person, which is much quicker than clicks through the driver.
     */
    private static final String SCRIPT = """
            const [host, moves, laterMillis] = arguments;
            const find = selector => host.shadowRoot.querySelector(selector);
            const post = Worker.prototype.postMessage;
            let passes = 0;
            Worker.prototype.postMessage = function (message) {
              if (message.name === "think") {
                const result = String(moves[message.args[1].match(/moves (\\d+)/)[1]] - 1);
                queueMicrotask(() => this.onmessage({ data: { result } }));
                return;
              }
              if (message.name === "verdicts") {
                message.args[1] = passes++ === 0 ? 0 : laterMillis;
              }
              post.call(this, message);
            };
            new MutationObserver(() => {
              const played = find(".game .pieces").children.length;
              if (played % 2 === 1) {
                find(played < moves.length ? `.move:nth-child(${moves[played]})` : ".switch input").click();
              }
            }).observe(find(".game .pieces"), { childList: true });
            // Without a graphics card, drawing the falling discs would take longer than the proofs.
            find(".game .pieces").hidden = true;
            find(".new-round").click();""";

    private Staging() {}

    /**
     * Starts to play an odd number of columns, counted from 1, with the computer opening, and then switches verdicts on.
     * The first pass has no time for proofs, and each later one has {@code laterMillis} for each column.
     */
    static void showVerdicts(Widget game, String moves, int laterMillis) {
        game.browser().executeScript(SCRIPT, game.host(), moves, laterMillis);
    }
}
