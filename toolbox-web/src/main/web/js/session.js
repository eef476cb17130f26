import { Engine } from "./engine.js";
import { Findings } from "./findings.js";

const PAUSE_MILLIS = 600;
const PAUSE_AFTER_ROLL_MILLIS = 1200;
const LONG_WAIT_MILLIS = 1500;

/** The further passes of the analyst, while it looks for the move of a win that it has proven before. */
const OWED_WIN_MILLIS = [500, 1500, 5000, 15_000];

/**
 * Passes messages between a card and its three Workers. The referee never searches, so a click is answered at once,
 * whatever the opponent and the analyst are working on.
 */
export class Session {
  #game;
  #card;
  #store;
  #referee;
  #opponent;
  #analyst;
  #view = null;
  #findings = null;
  /** For each side, those of its last turn. */
  #lastFindings = {};
  #level;
  #wantsVerdicts = false;
  #thoughts = 0;
  #analyses = 0;

  constructor(game, seed, card, store, fail) {
    this.#game = game;
    this.#card = card;
    this.#store = store;
    [this.#referee, this.#opponent, this.#analyst] = [0, 1, 2].map(() => new Engine(game, seed, fail));
    const stored = store.read("/level");
    this.#level = game.levels.includes(stored) ? stored : game.levels[Math.floor(game.levels.length / 2)];
    card.listen(this.#level, {
      play: (move) => this.#tell("play", this.#view.save, this.#view.names[move]),
      undo: () => this.#interrupt("undo"),
      newRound: () => this.#interrupt("newRound"),
      twoPeople: (wanted) => this.#seat(wanted),
      level: (level) => this.#changeLevel(level),
      verdicts: (wanted) => this.#switchVerdicts(wanted),
    });
    this.#resume();
  }

  end() {
    this.#thoughts++;
    this.#analyses++;
    [this.#referee, this.#opponent, this.#analyst].forEach((engine) => engine.stop());
  }

  async #resume() {
    const text = this.#store.read();
    if (text !== null) {
      const refusal = await this.#referee.call("load", text);
      if (refusal === null) {
        return;
      }
      if (refusal) {
        this.#store.setAside(text, refusal);
      } else {
        this.#card.skipToGame();
      }
    }
    this.#tell("view", this.#store.read("/people") === "2");
  }

  async #tell(name, ...args) {
    const view = await this.#referee.call(name, ...args);
    if (view) {
      if (this.#view && this.#view.save !== view.save) {
        this.#store.write(view.save);
      }
      this.#view = view;
      this.#card.show(view);
      this.#think();
      this.#analyse();
    }
  }

  /** Drops the computer's answer if it is on its way. The call must give a view, which asks for the next. */
  #interrupt(name, ...args) {
    this.#thoughts++;
    this.#tell(name, ...args);
  }

  #seat(twoPeople) {
    this.#store.write(twoPeople ? "2" : "1", "/people");
    this.#interrupt("view", twoPeople);
  }

  #changeLevel(level) {
    this.#level = level;
    this.#store.write(level, "/level");
    this.#opponent.stop();
    if (this.#view.thinking) {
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
    const { thinking, save, rolls } = this.#view;
    if (this.#opponent.isBusy) {
      this.#opponent.stop();
    }
    if (thinking) {
      const pause = new Promise((resolve) => setTimeout(resolve, rolls.length > 0 ? PAUSE_AFTER_ROLL_MILLIS : PAUSE_MILLIS));
      const reason = this.#game.slowLevels[this.#level];
      const longWait = reason && setTimeout(() => thought === this.#thoughts && this.#card.explain(reason), LONG_WAIT_MILLIS);
      const move = await this.#opponent.call("think", this.#level, save);
      clearTimeout(longWait);
      await pause;
      if (thought === this.#thoughts) {
        this.#tell("answer", save, move);
      }
    }
  }

  async #analyse() {
    const analysis = ++this.#analyses;
    const { moves, phase, save } = this.#view;
    if (this.#findings?.owedWin && this.#analyst.isBusy) {
      this.#analyst.stop();
    }
    this.#card.showVerdicts([], 0);
    if (!this.#wantsVerdicts || moves.length === 0) {
      return;
    }
    if (this.#findings?.save !== save) {
      this.#findings = new Findings(this.#view, this.#lastFindings[phase]);
      this.#lastFindings[phase] = this.#findings;
    }
    const findings = this.#findings;
    const usual = this.#game.verdictMillis;
    this.#card.showVerdicts(findings.verdicts, findings.owedWin);
    for (const [pass, millis] of [...usual, ...OWED_WIN_MILLIS].entries()) {
      if (findings.areExact || (pass >= usual.length && !findings.owedWin)) {
        return;
      }
      const verdicts = await this.#analyst.call("verdicts", save, millis);
      if (analysis !== this.#analyses) {
        return;
      }
      findings.add(verdicts);
      this.#card.showVerdicts(findings.verdicts, findings.owedWin);
    }
  }
}
