// What is beside the story: the hero, map, goals, pack, sheet and journal.

import { $, html } from "./dom.js";
import { render, styleOf, textOf } from "./lines.js";
import { draw } from "./maps.js";
import { say } from "./settings.js";

const NOTABLE = new Set(["title", "chapter", "notice"]);

const listed = (items) =>
  items.length ? html("ul", {}, items) : html("p", { class: "faint" }, say("web.nothing"));

function carried(pack, holder) {
  const held = pack.filter((thing) => thing.holder === holder && !thing.part);
  return held.map(({ id, name, count, traits }) => {
    const inside = carried(pack, id);
    return html(
      "li",
      {},
      count > 1 ? `${name} ×${count}` : name,
      traits.length && html("span", { class: "faint" }, ` · ${traits.join(", ")}`),
      inside.length && html("ul", {}, inside),
    );
  });
}

/** With no view, there is no game yet. */
export function show(view) {
  $("side").hidden = $("turn-over").hidden = !view;
  $("status").textContent = view?.status.slice(1).join(" · ") ?? "";
  if (!view) return turnOver(false);
  $("hero").textContent = view.hero;
  $("health-figures").textContent = `${view.health} / ${view.full_health}`;
  const most = view.full_health;
  Object.assign($("health"), { max: most, low: most / 4, high: most / 2, optimum: most });
  $("health").value = view.health;
  $("health").hidden = $("health-figures").hidden = !view.shows_health;
  $("map").replaceChildren(...draw(view));
  $("goals").replaceChildren(listed(view.goals.map((goal) => html("li", {}, goal))));
  $("pack").replaceChildren(listed(carried(view.pack, "hero")));
  $("sheet").replaceChildren(...render(view.sheet.filter((line) => textOf(line) !== view.hero)));
}

/** Where the story has been and what came of it, with the player's notes. */
export function showJournal(transcript) {
  const entries = transcript.flatMap(({ turn, lines, notes }) => {
    const entry = (text, sort) =>
      html("li", { class: sort }, html("span", { class: "faint" }, String(turn)), text);
    const notable = lines.filter((line) => NOTABLE.has(styleOf(line)));
    return [
      ...notable.map((line) => entry(textOf(line).replace(/^\*+ | \*+$/g, ""), styleOf(line))),
      ...notes.map((note) => entry(note, "own")),
    ];
  });
  $("journal").replaceChildren(listed(entries));
}

/** On a narrow screen, this side takes the story's place. */
export function turnOver(open) {
  document.body.classList.toggle("turned", open);
  $("turn-over").ariaExpanded = open;
}
