import { linkInAddress } from "./links.js";
import { sheetsOf } from "./card.js";
import { parse } from "./dom.js";
import { define, gamesOf } from "./game-element.js";
import { Pieces } from "./pieces.js";

/** Runs front.html. The address says which game is open, so that the browser's Back button and a link to one game both work. */
export function showFront(descriptions, skins, folder) {
  const games = gamesOf(descriptions, skins);
  const [list, open] = ["nav", "section"].map((name) => document.querySelector(name));
  const parts = new Map();
  const load = (name) => parts.get(name) ?? parts.set(name, heavyPart(`${folder}/${name}.js`)).get(name);
  const frontTitle = document.title;

  async function follow() {
    const game = games.find(({ tag }) => tag === tagInAddress());
    list.querySelector("[role=alert]").textContent = !game && linkInAddress() ? "The link is cut off, or is for a game that is not here." : "";
    const [stage, words] = [".stage", ".rules"].map((selector) => open.querySelector(selector));
    list.hidden = Boolean(game);
    open.hidden = !game;
    document.title = game?.title ?? frontTitle;
    stage.replaceChildren(game ? "Loading…" : "");
    words.textContent = game?.rules ?? "";
    if (game) {
      try {
        define(game, ...await Promise.all([load("engine"), game.hasModel && load(game.tag)]));
        if (game.tag === tagInAddress()) {
          stage.replaceChildren(elementOf(game));
        }
      } catch {
        parts.clear();
        stage.replaceChildren(`${game.title} could not be loaded. Check the connection, and open it again.`);
      }
    }
  }

  list.querySelector("ul").append(...games.map(tileOf));
  addEventListener("hashchange", follow);
  follow();
}

function tagInAddress() {
  return linkInAddress()?.tag ?? location.hash.slice(1);
}

/** A page that is opened from disk can load a script, but cannot fetch a file. */
function heavyPart(src) {
  return new Promise((resolve, onerror) => {
    const script = Object.assign(document.createElement("script"), { src, onerror, onload: () => resolve(script.heavyPart) });
    document.head.append(script);
  });
}

function tileOf(game) {
  const tile = document.adoptNode(parse(`<li><a><span aria-hidden="true"></span><b></b></a></li>`));
  tile.firstChild.href = `#${game.tag}`;
  tile.querySelector("b").textContent = game.title;
  const root = tile.querySelector("span").attachShadow({ mode: "open" });
  root.adoptedStyleSheets = sheetsOf(game, document);
  root.append(parse(`<div class="frame"><div class="card thumbnail"><div class="board"></div></div></div>`));
  new Pieces(root.querySelector(".board"), game).show(game.poster, 1);
  return tile;
}

function elementOf({ tag }) {
  const element = document.createElement(tag);
  element.setAttribute("init-intro", "false");
  element.setAttribute("init-save", "page");
  return element;
}
