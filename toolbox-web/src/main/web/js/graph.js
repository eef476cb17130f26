import { svg } from "./dom.js";
import { sidesOf } from "./words.js";

/** Draws how far ahead the person at the screen was, before and after each of their moves. Takes the verdict on a move of the list. */
export function drawGraph(element, view, verdictOn) {
  const { history, shown, viewer, mode } = view;
  const points = history.flatMap((move, at) => {
    const verdict = move.by === viewer && verdictOn(move);
    return verdict ? [[at, verdict.lead], [at + 1, verdict.lead - verdict.loss]] : [];
  });
  const largest = points.reduce((most, [, lead]) => Math.max(most, Math.abs(lead)), 0) || 1;
  const line = points.map(([at, lead]) => `L${at} ${-lead / largest}`).join("");
  const picture = svg("svg", { viewBox: `0 -1.15 ${history.length} 2.3`, preserveAspectRatio: "none" });
  picture.append(
    svg("path", { class: "lead", d: `M0 0V${-(points[0]?.[1] ?? 0) / largest}${line}H${history.length}V0Z` }),
    ...history.flatMap((move, at) => (verdictOn(move)?.isWorst ? svg("path", { class: "worst", d: `M${at} -2h1v4h-1Z` }) : [])),
    svg("path", { class: "shown", d: `M${shown} -2v4` }),
  );
  const { name } = sidesOf(view.scene)[viewer];
  const labels = mode === "alone" ? ["Better", "Worse"] : [`${name} ahead`, `${name} behind`];
  element.replaceChildren(picture, ...labels.map((textContent) => Object.assign(document.createElement("span"), { textContent })));
  element.ariaLabel = "A graph of who stood better after each move";
}
