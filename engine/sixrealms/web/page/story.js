// The story as it is read: each turn's line and reply.

import { $, html } from "./dom.js";
import { render } from "./lines.js";

const MOST_TURNS = 400; // on the page; the journal has them all

export function turn({ typed, lines, notes = [] }) {
  return html(
    "section",
    { class: "turn" },
    typed && html("p", { class: "typed" }, typed),
    render(lines),
    notes.map((note) => html("p", { class: "note" }, note)),
  );
}

/** Shows the newest turn from its start, even if it is longer than the window. */
export function reveal() {
  const top = $("story").lastElementChild?.offsetTop ?? 0;
  $("scroll").scrollTop = $("story").children.length > 1 ? top - 8 : 0;
}

/** `earlier` turns aren't news, so a screen reader is left to find them. */
export function begin(newest, earlier = []) {
  const past = html("div", { "aria-live": "off" }, earlier.map(turn));
  $("story").replaceChildren(...(earlier.length ? [past] : []), turn(newest));
  reveal();
}

export function add(newest) {
  $("story").append(turn(newest));
  if ($("story").children.length > MOST_TURNS) $("story").firstElementChild.remove();
  reveal();
}

/** Keeps the end in sight when the window shrinks, as it does for a phone's keyboard. */
export function watchSize() {
  let before = 0;
  new ResizeObserver(() => {
    const { clientHeight, scrollHeight, scrollTop } = $("scroll");
    if (clientHeight && (!before || scrollTop + before >= scrollHeight - 2)) reveal();
    before = clientHeight;
  }).observe($("scroll"));
}
