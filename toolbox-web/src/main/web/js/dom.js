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

/** Tells the style sheets where on the board the element's cell has its top left corner. */
export function place(element, [x, y]) {
  element.style.setProperty("--x", x - 0.5);
  element.style.setProperty("--y", y - 0.5);
  return element;
}

/** Scrolls no further than it takes to show all of the element. */
export function reveal(element) {
  element.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function focusInView(element) {
  element.focus({ preventScroll: true });
  reveal(element);
}
