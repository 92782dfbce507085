// The engine's styled lines as elements: paragraphs, headings, verdicts and drawings.

import { html } from "./dom.js";
import { say } from "./settings.js";

const WEIGHTS = { "++": 2, "+": 1, "·": 0, "−": -1, "−−": -2 };
const FACTOR = /^(\+\+|−−|[+−·]) (.*)$/;
const ODDS = /([+−]\d+) → (\d+)%/;
const FACES = /^(\d+(?: \d+)*)((?: [+−]\d+)? = .*)$/;
export const NUMBERED = /^(\d+)\) ([^:]*)/;
const BANNER = /^\*\*\* (.*) \*\*\*$/;
const QUOTED = /[“«"]([^”»"]+)[”»"]/g;

export const styleOf = (line) => line.spans[0]?.[0] ?? "gap";
export const textOf = (line) => line.spans.map(([, text]) => text).join("");

/** The lines that a reply's hints quote for typing. */
export const hinted = (lines) =>
  lines
    .filter((line) => styleOf(line) === "hint")
    .flatMap((line) => [...textOf(line).matchAll(QUOTED)].map(([, quoted]) => quoted));

/** A screen reader would skip the signs, so it is given words for them. */
export function inWords(text) {
  const [, sign, reason] = FACTOR.exec(text) ?? [];
  const [, modifier, chance] = ODDS.exec(text) ?? [];
  if (sign) return say(`spoken.weight.${WEIGHTS[sign]}`, { reason });
  return chance ? say("spoken.odds", { modifier, chance }) : text;
}

function mechanic([style, whole]) {
  const text = whole.trim().replace(/ ·$/, "");
  const [, faces, rest] = FACES.exec(text) ?? [];
  if (faces) {
    const dice = faces.split(" ").flatMap((face) => [html("b", { class: "die" }, face), " "]);
    return html("span", { class: `roll as-${style}` }, dice, rest.trim());
  }
  if (inWords(text) === text) return html("span", { class: `as-${style}` }, text);
  return html(
    "span",
    { class: ODDS.test(text) ? "odds" : `factor as-${style}` },
    html("span", { "aria-hidden": true }, text),
    html("span", { class: "unseen" }, `${inWords(text)}; `),
  );
}

function paragraph(line) {
  const style = styleOf(line);
  const [, ending] = BANNER.exec(textOf(line)) ?? [];
  if (ending) return html("h2", { class: "ending" }, ending);
  if (style === "title" || style === "chapter") {
    return html("h2", { class: `as-${style}` }, textOf(line));
  }
  const spans = line.spans.map(([each, text]) => html("span", { class: `as-${each}` }, text));
  return html("p", { class: `is-${NUMBERED.test(textOf(line)) ? "list" : style}` }, spans);
}

function sortOf(line) {
  if (styleOf(line) === "art") return "art";
  return line.indent || styleOf(line) === "dice" ? "verdict" : "prose";
}

/** A run of lines that are laid out together. */
const LAYOUTS = {
  art: (run) => [html("pre", { "aria-hidden": true }, run.map(textOf).join("\n"))],
  prose: (run) => run.map(paragraph),
  verdict: (run) => {
    const rows = run.map(({ spans }) => spans.flatMap((span) => [mechanic(span), " "]));
    return [html("div", { class: "verdict" }, ...rows.map((row) => html("p", {}, row)))];
  },
};

export function render(lines) {
  const runs = [];
  for (const line of lines) {
    if (runs.at(-1)?.sort === sortOf(line)) runs.at(-1).lines.push(line);
    else runs.push({ sort: sortOf(line), lines: [line] });
  }
  return runs.flatMap((run) => LAYOUTS[run.sort](run.lines));
}
