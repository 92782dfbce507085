// Which buttons go by the prompt.

import { hinted, NUMBERED, textOf } from "./lines.js";
import { say } from "./settings.js";

const FEW_WAYS = 3; // any more, and their names would crowd out the story

const command = (name) => ({
  label: say(`web.offer.${name}`),
  line: say(`web.line.${name}`),
  sort: "quiet",
});

/** While a hero is being made. */
export function forQuestion(lines) {
  const options = lines.map((line) => NUMBERED.exec(textOf(line).trim())).filter(Boolean);
  const numbered = options.map(([, line, label]) => ({ label, line, sort: "choice" }));
  const hasDefault = lines.some((line) => textOf(line).includes(say("web.enter")));
  const accept = { label: say("web.offer.accept"), line: "", sort: "choice" };
  return hasDefault ? [accept, ...numbered] : numbered;
}

export function forTurn(reply, view, startAnother) {
  if (view.ended) {
    return [{ label: say("web.new"), act: startAnother, sort: "choice" }, command("undo")];
  }
  if (view.question?.choices.length) {
    return view.question.choices.map((choice) => ({ ...choice, sort: "choice" }));
  }
  const hints = [...new Set(hinted(reply.lines))].map((line) => ({ label: line, line }));
  const exits = view.exits.map(({ line, name }) => ({
    label: view.exits.length > FEW_WAYS ? line : say("web.offer.exit", { way: line, name }),
    title: name,
    line,
    sort: "way",
  }));
  return [...hints, ...exits, ...["hint", "look", ...(view.turn ? ["undo"] : [])].map(command)];
}
