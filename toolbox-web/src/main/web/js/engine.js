import { trusted } from "./trust.js";

/** The smallest module that needs what TeaVM's output needs: garbage collection, and exceptions with try_table. */
const PROBE = [
  [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
  [1, 6, 2, 0x5f, 0, 0x60, 0, 0], // Types: an empty struct, and a function.
  [3, 2, 1, 1], // One function of that type.
  [10, 8, 1, 6, 0, 0x1f, 0x40, 0, 0x0b, 0x0b], // Its code: an empty try_table.
].flat();

let workerUrl = null;

export function canRunWasm() {
  return typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(PROBE));
}

/** Runs the Java class Exports in a Worker. The first call starts the Worker, as does the first call after a stop. */
export class Engine {
  #game;
  #seed;
  #searches;
  #onFailure;
  #worker = null;
  #waiting = [];

  /** Only a Worker that searches is given the game's model. */
  constructor(game, seed, searches, onFailure) {
    this.#game = game;
    this.#seed = seed;
    this.#searches = searches;
    this.#onFailure = onFailure;
  }

  get isBusy() {
    return this.#waiting.length > 0;
  }

  /** Calls are answered in order. One that is cut off by a stop or a failure gives null. */
  call(name, ...args) {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      try {
        const isNew = !this.#worker;
        this.#worker ??= this.#start();
        const model = isNew && this.#searches ? this.#game.model : undefined;
        this.#worker.postMessage({ game: this.#game.number, seed: this.#seed, model, name, args });
      } catch (error) {
        this.#fail(error.message);
      }
    });
  }

  stop() {
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.onerror = null;
      this.#worker.terminate();
      this.#worker = null;
    }
    this.#waiting.splice(0).forEach((resolve) => resolve(null));
  }

  #start() {
    // A page opened from disk cannot start a Worker from a file.
    workerUrl ??= URL.createObjectURL(new Blob([this.#game.engine], { type: "text/javascript" }));
    const worker = new Worker(trusted().createScriptURL(workerUrl), { name: this.#game.tag });
    worker.onmessage = ({ data }) => ("error" in data ? this.#fail(data.error) : this.#waiting.shift()(data.result));
    worker.onerror = (event) => this.#fail(event.message ?? "The Worker was not allowed to start.");
    return worker;
  }

  #fail(reason) {
    this.stop();
    this.#onFailure(reason);
  }
}
