/** The link in the page's address, or null. The Java class Link has the format. */
export function linkInAddress() {
  const text = location.hash.slice(1).replace(/%2F/gi, "/");
  const [title, , tag = ""] = text.split("/", 3);
  return title === "game-toolbox" ? { text, tag } : null;
}

export function addressOf(fragment) {
  return `${location.href.split("#")[0]}#${fragment}`;
}

function keyOf(link) {
  return `/link-${link.split("/", 4)[3]}`;
}

/**
 * Keeps a game by link in the store and in the address. The address has the link to send. The store, and the tab's history for a reload,
 * have the same position from the side of the person here.
 */
export class Links {
  #tag;
  #store;
  #tell;
  #home;
  #view = {};

  /** What the store had of the game shown, when this tab last read or wrote it. */
  #seen = "";

  /** Takes the function that calls the referee, and shows the view. */
  constructor(tag, store, tell) {
    this.#tag = tag;
    this.#store = store;
    this.#tell = tell;
    this.#home = linkInAddress() ? tag : location.hash.slice(1);
  }

  /** The game by link that was played last, or "". */
  get last() {
    const key = this.#store.read("/last-link");
    return key && this.#store.read(key);
  }

  open(link) {
    this.#seen = this.#store.read(keyOf(link));
    return this.#tell("openLink", link, this.#seen);
  }

  /** Gives whether there was a link. One for a game that is not on the page is taken too, so that the visitor is told. */
  async followAddress() {
    const link = linkInAddress();
    const isTaken = link !== null && (link.tag === this.#tag || document.getElementsByTagName(link.tag).length === 0);
    if (isTaken) {
      await this.open(history.state?.gameToolbox?.[link.text] ?? link.text);
    } else if (!link && this.#view.linkId) {
      await this.#tell("leave");
    }
    return isTaken;
  }

  followStore() {
    const known = this.#view.linkId ? this.#store.read(keyOf(this.#view.link)) : "";
    if (known && known !== this.#seen) {
      this.#seen = known;
      this.#tell("catchUp", known);
    }
  }

  /** Takes each view that is shown. A link that comes with a notice replaces the known game only once the person has moved. */
  keep(view, call) {
    const { link, ownLink, linkId, aside, notice } = view;
    if (linkId && !notice && link !== this.#view.link) {
      history.replaceState({ ...history.state, gameToolbox: { [link]: ownLink } }, "", addressOf(link));
      if (call !== "catchUp") {
        this.#seen = ownLink;
        this.#store.write(ownLink, keyOf(link));
        this.#store.write(keyOf(link), "/last-link");
      }
    } else if (this.#view.aside && !aside && linkInAddress()?.tag === this.#tag) {
      history.replaceState(history.state, "", addressOf(this.#home));
    }
    this.#view = view;
  }
}
