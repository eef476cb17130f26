import { Engine } from "./engine.js";
import { Findings } from "./findings.js";
import { Links } from "./links.js";

const PAUSE_MILLIS = 600;
const PAUSE_AFTER_ROLL_MILLIS = 1200;
const LONG_WAIT_MILLIS = 1500;

/** The analyst's time for all moves of a review together. */
const REVIEW_MILLIS = 3000;

/** How long the computer's move is left to the tab in which the person has moved. That tab may have been closed. */
const OTHER_TAB_MILLIS = 4000;

/**
 * Passes messages between a card and its three Workers. The referee never searches, so a click is answered at once,
 * whatever the opponent and the analyst are working on.
 *
 * The stored game is the true one. A session shows a change only after it has stored it, and drops the change if another tab
 * has stored one first. While a second try, a file or a link has put that game aside, it is neither read nor written.
 */
export class Session {
  #game;
  #card;
  #store;
  #links;
  #referee;
  #opponent;
  #analyst;
  #view = null;
  #findings = null;
  #level;
  #isReviewing = false;
  #watching = new AbortController();
  #wantsVerdicts = false;
  #thoughts = 0;
  #analyses = 0;
  #resumptions = 0;

  constructor(game, seed, card, store, fail) {
    this.#game = game;
    this.#card = card;
    this.#store = store;
    this.#links = new Links(game.tag, store, (...call) => this.#interrupt(...call));
    [this.#referee, this.#opponent, this.#analyst] = [false, true, true]
      .map((searches) => new Engine(game, seed, searches, (reason) => fail(reason, this.#view?.save)));
    this.#level = game.levels[Math.floor(game.levels.length / 2)];
    card.listen({
      play: (move) => this.#tell("play", this.#view.version, move.name),
      passDevice: () => this.#tell("passDevice"),
      restart: () => this.#interrupt("restart"),
      undo: () => this.#interrupt("undo"),
      newRound: () => this.#interrupt("newRound"),
      seat: (people) => this.#interrupt("seat", people),
      resetScore: () => this.#interrupt("resetScore"),
      lookBack: (moves) => this.#lookBack(moves),
      review: () => this.#review(),
      retry: () => this.#interrupt("retry"),
      invite: (id) => this.#interrupt("invite", id),
      goOn: () => this.#links.open(this.#links.last),
      share: () => this.#interrupt("share"),
      open: (text) => this.#interrupt("openText", text),
      leave: () => this.#interrupt("leave"),
      level: (level) => {
        store.write(level, "/level");
        this.#changeLevel(level);
      },
      verdicts: (wanted) => {
        store.write(wanted ? "on" : "off", "/verdicts");
        this.#switchVerdicts(wanted);
      },
    });
    this.#resume().then(() => this.#followAddress());
    this.#follow();
    addEventListener("hashchange", () => this.#followAddress(), { signal: this.#watching.signal });
    store.watch(() => this.#follow());
  }

  end() {
    this.#watching.abort();
    this.#store.close();
    this.#thoughts++;
    this.#analyses++;
    [this.#referee, this.#opponent, this.#analyst].forEach((engine) => engine.stop());
  }

  /** Takes up whatever has changed in the store. */
  #follow() {
    if (!this.#view?.aside && this.#store.isBehind) {
      this.#resume();
    }
    this.#links.followStore();
    const level = this.#store.read("/level");
    if (level !== this.#level && this.#game.levels.includes(level)) {
      this.#changeLevel(level);
    }
    const verdicts = this.#store.read("/verdicts");
    if (verdicts !== "" && (verdicts === "on") !== this.#wantsVerdicts) {
      this.#switchVerdicts(verdicts === "on");
    }
    this.#card.showSettings(this.#level, this.#wantsVerdicts, this.#links.last !== "");
  }

  async #resume() {
    this.#thoughts++;
    this.#resumptions++;
    const { save, people, scoreOfOne, scoreOfTwo } = this.#store.readGame();
    const view = await this.#ask("resume", save, people, scoreOfOne, scoreOfTwo);
    if (!view) {
      return;
    }
    if (this.#view && view.refusal) {
      // If both pages set the other's game aside, neither would ever keep one.
      this.end();
      this.#card.showMessage("The game has gone on in another version of this page. Reload to play on.");
      return;
    }
    if (view.refusal) {
      this.#store.setAside(view.refusal);
      this.#store.writeGame(view);
    } else if (!this.#view && save) {
      this.#card.skipToGame();
    }
    this.#show(view, this.#view ? OTHER_TAB_MILLIS : 0);
  }

  async #tell(name, ...args) {
    const view = await this.#ask(name, ...args);
    if (!view) {
      return;
    }
    if (!view.aside && !view.notice) {
      this.#store.writeGame(view);
    }
    this.#card.showPassingNotice(view.notice);
    this.#show(view, 0, name);
  }

  /** Nothing is stored, and the computer goes on thinking. */
  async #lookBack(moves) {
    const view = await this.#ask("lookBack", moves);
    if (view) {
      this.#view = view;
      this.#card.show(view);
      this.#analyse();
    }
  }

  async #followAddress() {
    if (!this.#watching.signal.aborted && await this.#links.followAddress()) {
      this.#card.bringIntoView();
    }
  }

  async #review() {
    const { save, reviewed } = this.#view;
    this.#isReviewing = true;
    const verdicts = await this.#analyst.call("review", save, reviewed.join(""), REVIEW_MILLIS);
    this.#isReviewing = false;
    return verdicts;
  }

  /** The referee's view, or null if nothing has changed or a newer game has been stored meanwhile. */
  async #ask(name, ...args) {
    const resumption = this.#resumptions;
    const view = await this.#referee.call(name, ...args);
    if (view && !view.aside && this.#store.isBehind) {
      this.#resume();
    }
    return resumption === this.#resumptions ? view : null;
  }

  #show(view, millisBeforeThinking, call) {
    if (this.#isReviewing && view.save !== this.#view.save) {
      this.#analyst.stop();
    }
    this.#links.keep(view, call);
    this.#view = view;
    this.#card.show(view);
    this.#think(millisBeforeThinking);
    this.#analyse();
  }

  /** Drops the computer's answer if it is on its way. The call must give a view, which asks for the next. */
  #interrupt(name, ...args) {
    this.#thoughts++;
    return this.#tell(name, ...args);
  }

  #changeLevel(level) {
    this.#level = level;
    this.#opponent.stop();
    if (this.#view?.thinking) {
      this.#card.show(this.#view);
      this.#think(0);
    }
  }

  #switchVerdicts(wanted) {
    this.#wantsVerdicts = wanted;
    if (!wanted) {
      this.#analyst.stop();
    }
    if (this.#view) {
      this.#analyse();
    }
  }

  /** Drops any answer that is on its way, and asks for a new one if it is the computer's turn. */
  async #think(millisBefore) {
    const thought = ++this.#thoughts;
    const { thinking, save, hasRolled } = this.#view;
    if (this.#opponent.isBusy) {
      this.#opponent.stop();
    }
    if (thinking && millisBefore > 0) {
      setTimeout(() => thought === this.#thoughts && this.#think(0), millisBefore);
    } else if (thinking) {
      const pause = new Promise((resolve) => setTimeout(resolve, hasRolled ? PAUSE_AFTER_ROLL_MILLIS : PAUSE_MILLIS));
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
    const { moves, save, aside } = this.#view;
    this.#card.showVerdicts([]);
    if (!this.#wantsVerdicts || moves.length === 0 || aside === "link") {
      return;
    }
    if (this.#findings?.save !== save) {
      this.#findings = new Findings(save);
    }
    const findings = this.#findings;
    this.#card.showVerdicts(findings.verdicts);
    for (const millis of this.#game.verdictMillis) {
      if (findings.areExact) {
        return;
      }
      const verdicts = await this.#analyst.call("verdicts", save, millis);
      if (analysis !== this.#analyses) {
        return;
      }
      findings.add(verdicts);
      this.#card.showVerdicts(findings.verdicts);
    }
  }
}
