import { addressOf } from "./links.js";
import { asideWords } from "./words.js";

const LARGEST_FILE = 1_000_000;

/** The menu, with its links and files, and the bar that shows while the stored game is put aside. */
export class Sharing {
  #screen;
  #game;
  #notice;
  #view = null;

  constructor(screen, game, notice) {
    this.#notice = notice;
    this.#screen = screen;
    this.#game = game;
    const [field, menu] = [".link input", ".menu"].map((selector) => this.#find(selector));
    screen.addEventListener("click", ({ target }) => this.#open(this.#find(".more").contains(target) && menu.hidden));
    screen.addEventListener("keydown", (event) => this.#key(event), { capture: true });
    this.#find(".invite").hidden = !game.isForFriends;
    this.#find(".download").onclick = () => this.#download();
    this.#find(".copy").onclick = () => this.#copy(field);
    field.onfocus = () => field.select();
    // The board would take the arrows.
    field.onkeydown = (event) => event.stopPropagation();
  }

  listen({ invite, goOn, share, open, leave }) {
    const chooser = this.#find("[type=file]");
    this.#find(".invite").onclick = () => invite(crypto.getRandomValues(new Uint32Array(1))[0].toString(36));
    this.#find(".go-on").onclick = goOn;
    this.#find(".share").onclick = share;
    this.#find(".leave").onclick = leave;
    this.#find(".open").onclick = () => chooser.click();
    chooser.onchange = () => chooser.files[0] && this.#read(chooser.files[0], open).then(() => (chooser.value = ""));
  }

  show(view) {
    const { link, whyNoLink, isOver, aside, phase, viewer } = view;
    this.#view = view;
    this.#find(".share").hidden = !isOver || aside === "link";
    this.#find(".aside p").textContent = asideWords(view, this.#game);
    this.#find(".link p").textContent = whyNoLink ?? (phase === viewer ? "Make your move. Then you get a link to send." : "");
    this.#find(".link input").value = link ? addressOf(link) : "";
    this.#find(".copy").textContent = "Copy link";
  }

  /** A page that is not served over HTTPS has no clipboard. The link is then left selected. */
  async #copy(field) {
    try {
      await navigator.clipboard.writeText(field.value);
      this.#find(".copy").textContent = "Copied";
    } catch {
      field.focus();
      this.#find(".copy").textContent = "Copy it by hand";
    }
  }

  #download() {
    const href = `data:text/plain,${encodeURIComponent(this.#view.save)}`;
    Object.assign(document.createElement("a"), { href, download: `${this.#game.tag}.txt` }).click();
  }

  async #read(file, open) {
    if (file.size > LARGEST_FILE) {
      this.#notice(`${file.name} is larger than 1 MB, which is the limit for a saved game.`);
    } else {
      await file.text().then(open, () => this.#notice(`${file.name} cannot be read.`));
    }
  }

  #key(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") {
      this.#open(false);
    } else if (step && !this.#find(".menu").hidden) {
      const items = [...this.#screen.querySelectorAll(".menu button:not([hidden])")];
      items.at((items.indexOf(event.target) + step) % items.length).focus();
      event.preventDefault();
      event.stopPropagation();
    }
  }

  #open(isOpen) {
    const [button, menu] = [".more", ".menu"].map((selector) => this.#find(selector));
    if (!isOpen && menu.matches(":focus-within")) {
      button.focus();
    }
    menu.hidden = !isOpen;
    button.ariaExpanded = isOpen;
  }

  #find(selector) {
    return this.#screen.querySelector(selector);
  }
}
