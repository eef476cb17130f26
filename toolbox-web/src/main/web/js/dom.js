import { trusted } from "./trust.js";

/** The element that a piece of the program's own markup describes. */
export function parse(markup) {
  const template = document.createElement("template");
  template.innerHTML = trusted().createHTML(markup);
  return template.content.firstElementChild;
}

const sheetsByDocument = new WeakMap();

/** A style sheet that all elements in a document share. It works in no other document. */
export function sheetOf(css, ownerDocument) {
  if (!sheetsByDocument.has(ownerDocument)) {
    sheetsByDocument.set(ownerDocument, new Map());
  }
  const sheets = sheetsByDocument.get(ownerDocument);
  if (!sheets.has(css)) {
    const sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(css);
    sheets.set(css, sheet);
  }
  return sheets.get(css);
}

/** An SVG element. Its attributes are set as text, so none can become markup. */
export function svg(name, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
  element.textContent = text;
  return element;
}

/** Tells the style sheets where on the board an element lies: its top left corner, its width and its height. */
export function place(element, box) {
  ["--x", "--y", "--w", "--h"].forEach((name, at) => element.style.setProperty(name, box[at]));
  return element;
}

export function centreOf([x, y, width, height]) {
  return [x + width / 2, y + height / 2];
}

/** Whether black is easier to read than white on a colour such as "#d9b380". */
export function isLight(colour) {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0.3 * red + 0.59 * green + 0.11 * blue > 135;
}

/** Scrolls no further than it takes to show all of the element. */
export function reveal(element) {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function focusInView(element) {
  element.focus({ preventScroll: true });
  reveal(element);
}
