// Drawing the battlefield, the country and the plan of the rooms.
// A screen reader gets the engine's sentences instead.

import { html, svg } from "./dom.js";
import { render, styleOf, textOf } from "./lines.js";
import { say } from "./settings.js";

const CELL = 20;
const HEX = 20; // from the centre to a corner
const HALF = (HEX * Math.sqrt(3)) / 2;
const CORNERS = [0, 1, 2, 3, 4, 5].map((n) => (n * Math.PI) / 3);
const ONWARD = [
  [1, 0],
  [0, 1],
  [1, -1],
];

const token = (x, y, sort, mark) =>
  svg(
    "g",
    { class: `token ${sort}`, transform: `translate(${x} ${y})` },
    sort === "thing" ? null : svg("circle", { r: 8.5 }),
    sort === "hero" ? svg("circle", { r: 3, class: "pip" }) : svg("text", { y: 3.8 }, mark),
  );

const keyed = (sample, name) =>
  html("li", {}, svg("svg", { viewBox: "-10 -10 20 20" }, sample), name);

function sortOf(id, things) {
  const thing = things.find((each) => each.id === id);
  if (id === "hero") return "hero";
  if (!thing?.creature) return "thing";
  return thing.hostile ? "foe" : "other";
}

function battlefield({ width, depth, pieces, ...ground }, view) {
  const cell =
    (sort) =>
    ([x, y]) =>
      svg("rect", { class: sort, x: x * CELL, y: y * CELL, width: CELL, height: CELL, rx: 3 });
  const rules = [
    ...Array.from({ length: width - 1 }, (_, x) => `M${(x + 1) * CELL} 0v${depth * CELL}`),
    ...Array.from({ length: depth - 1 }, (_, y) => `M0 ${(y + 1) * CELL}h${width * CELL}`),
  ];
  const order = ["hero", "foe", "other", "thing"];
  const marked = pieces
    .map((piece) => ({ ...piece, sort: sortOf(piece.id, view.things) }))
    .sort((a, b) => order.indexOf(a.sort) - order.indexOf(b.sort))
    .map((piece, number) => ({ ...piece, mark: String(number) }));
  const centre = (at) => (at + 0.5) * CELL;
  const drawing = svg(
    "svg",
    { class: "field", viewBox: `0 0 ${width * CELL} ${depth * CELL}` },
    svg("path", { class: "grid", d: rules.join("") }),
    ["rough", "gaps", "solid"].flatMap((sort) => ground[sort].map(cell(sort))),
    marked.toReversed().map(({ x, y, sort, mark }) => token(centre(x), centre(y), sort, mark)),
  );
  const swatch = (sort) => svg("rect", { class: sort, x: -8, y: -8, width: 16, height: 16, rx: 3 });
  const key = [
    ...marked.map(({ sort, mark, name }) => keyed(token(0, 0, sort, mark), name)),
    ...["solid", "rough", "gaps"]
      .filter((sort) => ground[sort].length)
      .map((sort) => keyed(swatch(sort), say(`web.ground.${sort}`))),
  ];
  return [drawing, key];
}

const centreOf = (q, r) => [1.5 * HEX * q, HALF * (2 * r + q)];

function hexagon(land, [x, y], size = HEX) {
  const points = CORNERS.map((at) => `${x + size * Math.cos(at)},${y + size * Math.sin(at)}`);
  return svg("polygon", { class: `land-${land}`, points: points.join(" ") });
}

function roads(hexes) {
  const paved = hexes.filter((hex) => hex.road);
  const has = (q, r) => paved.some((hex) => hex.q === q && hex.r === r);
  const stretches = paved.flatMap(({ q, r }) =>
    [[0, 0], ...ONWARD]
      .filter(([dq, dr]) => has(q + dq, r + dr))
      .map(([dq, dr]) => `M${centreOf(q, r)}L${centreOf(q + dq, r + dr)}`),
  );
  return svg("path", { class: "road", d: stretches.join("") });
}

function country({ here, hexes }, view) {
  const centres = hexes.map(({ q, r }) => centreOf(q, r));
  const [x, y] = centreOf(...here);
  const reach = (axis, from, least) =>
    Math.max(least, ...centres.map((at) => Math.abs(at[axis] - from) + HEX + 4));
  const [across, down] = [reach(0, x, 6 * HEX), reach(1, y, 4 * HEX)];
  const landmarks = hexes.filter((hex) => hex.landmark);
  const isHere = ({ q, r }) => q === here[0] && r === here[1];
  const ring = (at, r) => svg("circle", { class: "here", cx: at[0], cy: at[1], r });
  const drawing = svg(
    "svg",
    { class: "field", viewBox: `${x - across} ${y - down} ${2 * across} ${2 * down}` },
    hexes.map((hex, at) => hexagon(hex.land, centres[at])),
    roads(hexes),
    landmarks.map(({ q, r }, at) => token(...centreOf(q, r), "other", String(at + 1))),
    landmarks.some(isHere) ? ring([x, y], 12) : token(x, y, "hero"),
  );
  const lands = [...new Set(hexes.map((hex) => hex.land))];
  const key = [
    keyed(landmarks.some(isHere) ? ring([0, 0], 7) : token(0, 0, "hero"), view.hero),
    ...landmarks.map((hex, at) => keyed(token(0, 0, "other", String(at + 1)), hex.landmark)),
    ...lands.map((land) => keyed(hexagon(land, [0, 0], 9), say(`book.land.${land}`))),
    hexes.some((hex) => hex.road) &&
      keyed(svg("path", { class: "road", d: "M-9 0H9" }), say("book.road")),
  ];
  return [drawing, key];
}

/** The engine draws the rooms in type, as `[A]---(B)`. This inks that in, a character at a time. */
function plan(rows) {
  const [wide, high] = [9, 16];
  const strokes = { "-": [1, 0], "|": [0, 1], "/": [3, -1], "\\": [3, 1] };
  const marks = rows.flatMap((row, y) =>
    [...row.matchAll(/\[\w\]|\(\w\)|\S/g)].map(({ 0: mark, index }) => {
      const at = {
        transform: `translate(${(index + mark.length / 2) * wide} ${(y + 0.5) * high})`,
      };
      if (mark.length === 1 && mark in strokes) {
        const [dx, dy] = [strokes[mark][0] * wide, strokes[mark][1] * high];
        return svg("path", { ...at, class: "passage", d: `M${-dx} ${-dy}L${dx} ${dy}` });
      }
      const box = mark.length > 1 && svg("rect", { x: -13, y: -10, width: 26, height: 20, rx: 4 });
      const sort = mark[0] === "(" ? "room current" : "room";
      return svg("g", { ...at, class: sort }, box, svg("text", { y: 4 }, mark[1] ?? mark));
    }),
  );
  const [width, height] = [Math.max(...rows.map((row) => row.length)) * wide, rows.length * high];
  const across = Math.max(width + 24, 260);
  const viewBox = `${(width - across) / 2} -16 ${across} ${height + 32}`;
  const layer = (tag) => marks.filter((mark) => mark.tagName === tag);
  return svg("svg", { class: "field", viewBox, "aria-hidden": true }, layer("path"), layer("g"));
}

export function draw(view) {
  const { map } = view;
  const styled = (style) => map.lines.filter((line) => styleOf(line) === style);
  if (map.rooms && styled("art").length) {
    return [plan(styled("art").map(textOf)), ...render(styled("list"))];
  }
  const [drawing, key] = map.country
    ? country(map.country, view)
    : battlefield(map.battlefield, view);
  const told = map.lines.filter((line) => !styleOf(line).startsWith("art")).map(textOf);
  return [
    html("div", { "aria-hidden": true }, drawing, html("ul", { class: "key" }, key)),
    html("p", { class: "unseen" }, told.join(" ")),
  ];
}
