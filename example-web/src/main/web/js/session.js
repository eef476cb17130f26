import { Engine } from "./engine.js";
import { Findings } from "./findings.js";

const PAUSE_MILLIS = 600;
const LONG_WAIT_MILLIS = 1500;

/** The time for each move in each pass. The first pass is quick, and the others follow until every verdict is exact. */
const VERDICT_MILLIS = [5, 50, 150, 150];

/**
 * Passes messages between a card and its three Workers. The referee never searches, so a click is answered at once,
 * whatever the opponent and the analyst are working on.
 */
export class Session {
  #seed;
  #card;
  #referee;
  #opponent;
  #analyst;
  #view = null;
  #findings = null;
  #level = null;
  #wantsVerdicts = false;
  #thoughts = 0;
  #analyses = 0;

  constructor(tag, seed, card, fail) {
    this.#seed = seed;
    this.#card = card;
    this.#referee = new Engine(tag, fail);
    this.#opponent = new Engine(tag, fail);
    this.#analyst = new Engine(tag, fail);
    card.listen({
      play: (button) => this.#tell("play", button),
      newRound: () => this.#newRound(),
      level: (level) => this.#changeLevel(level),
      verdicts: (wanted) => this.#switchVerdicts(wanted),
    });
    this.#tell("view");
  }

  end() {
    this.#thoughts++;
    this.#analyses++;
    [this.#referee, this.#opponent, this.#analyst].forEach((engine) => engine.stop());
  }

  async #tell(name, ...args) {
    const view = await this.#referee.call(name, ...args);
    if (view) {
      this.#view = view;
      this.#level ??= view.defaultLevel;
      this.#card.show(view);
      this.#think();
      this.#analyse();
    }
  }

  #newRound() {
    this.#thoughts++;
    this.#tell("newRound");
  }

  #changeLevel(level) {
    this.#level = level;
    this.#opponent.stop();
    if (this.#view.phase === "computer") {
      this.#card.show(this.#view);
      this.#think();
    }
  }

  #switchVerdicts(wanted) {
    this.#wantsVerdicts = wanted;
    if (!wanted) {
      this.#analyst.stop();
    }
    this.#analyse();
  }

  /** Drops any answer that is on its way, and asks for a new one if it is the computer's turn. */
  async #think() {
    const thought = ++this.#thoughts;
    const { phase, transcript } = this.#view;
    if (this.#opponent.isBusy) {
      this.#opponent.stop();
    }
    if (phase === "computer") {
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MILLIS));
      const explain = () => thought === this.#thoughts && this.#card.explainWait(this.#level);
      const longWait = setTimeout(explain, LONG_WAIT_MILLIS);
      const button = await this.#opponent.call("think", this.#level, this.#seed, transcript);
      clearTimeout(longWait);
      await pause;
      if (thought === this.#thoughts) {
        this.#tell("answer", transcript, button);
      }
    }
  }

  async #analyse() {
    const analysis = ++this.#analyses;
    const { phase, transcript } = this.#view;
    this.#card.showVerdicts([]);
    if (!this.#wantsVerdicts || phase !== "person") {
      return;
    }
    if (this.#findings?.transcript !== transcript) {
      this.#findings = new Findings(transcript);
    }
    this.#card.showVerdicts(this.#findings.verdicts);
    for (const millis of VERDICT_MILLIS) {
      if (this.#findings.areExact) {
        return;
      }
      const verdicts = await this.#analyst.call("verdicts", transcript, millis);
      if (analysis !== this.#analyses) {
        return;
      }
      this.#findings.add(verdicts);
      this.#card.showVerdicts(this.#findings.verdicts);
    }
  }
}
