// The line that the player types: its history, completions and live verdict, and the buttons by it.

import { $, button } from "./dom.js";
import { inWords, render } from "./lines.js";
import { say } from "./settings.js";

const MOST_COMPLETIONS = 6;
const PAUSE = 900; // ms of no typing before a screen reader is told the verdict
const touch = matchMedia("(pointer: coarse)");

export class Prompt {
  history = [];
  #recalled = 0; // how many lines back
  #draft = "";
  #offers = [];
  #completions = [];
  #foreseeing = false;
  #speaking;

  /** `play` takes a line, and `foresee` gives a promise of a part-typed one's preview, or nothing. */
  constructor(play, foresee) {
    this.play = play;
    this.foresee = foresee;
    $("prompt").onsubmit = (event) => {
      event.preventDefault();
      this.play($("line").value, { typed: true });
    };
    $("line").oninput = () => this.#changed();
    $("line").onkeydown = (event) => {
      const plain = !(event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey);
      if (plain && this.#press(event.key)) event.preventDefault();
    };
  }

  /** `label` is the key of what is asked. Each offer has a `label`, and a `line` or an `act`. */
  open(label, offers) {
    const lost = $("offers").contains(document.activeElement) || $("line").disabled;
    this.#offers = offers;
    $("line").placeholder = $("line").ariaLabel = say(label);
    $("line").disabled = $("send").disabled = false;
    this.#changed();
    // On a phone, focus would raise the keyboard over the story.
    if (lost && !touch.matches) $("line").focus();
    else if (lost) $("scroll").focus({ preventScroll: true });
  }

  close() {
    this.#offers = [];
    $("line").disabled = $("send").disabled = true;
    this.#show(null);
  }

  /** Empties the line for the next one, and gives the function that puts it back. */
  take() {
    const text = $("line").value;
    this.#recalled = 0;
    $("line").value = "";
    return () => {
      $("line").value ||= text;
    };
  }

  remember(line) {
    if (line.trim() && line !== this.history.at(-1)) this.history.push(line);
  }

  #set(text) {
    $("line").value = text;
    $("line").focus();
    this.#changed();
  }

  /** Tab moves on as usual unless there is a word to finish. */
  #press(key) {
    if (key === "ArrowUp" || key === "ArrowDown") return this.#recall(key === "ArrowUp" ? 1 : -1);
    if (!this.#completions.length || (key !== "Tab" && key !== "Escape")) return false;
    if (key === "Tab") this.#complete(this.#completions[0]);
    else this.#showOffers([]);
    return true;
  }

  #recall(step) {
    const back = this.#recalled + step;
    if (back < 0 || back > this.history.length) return false;
    if (!this.#recalled) this.#draft = $("line").value;
    this.#recalled = back;
    this.#set(back ? this.history.at(-back) : this.#draft);
    return true;
  }

  #complete({ word, start }) {
    // Python counts in code points.
    this.#set(`${[...$("line").value].slice(0, start).join("")}${word} `);
  }

  /** One preview at a time, so that a slow one never makes a queue. */
  async #changed() {
    this.#completions = [];
    if (!$("line").value.trim()) return this.#show(null);
    if (this.#foreseeing) return;
    const text = $("line").value;
    this.#foreseeing = true;
    const foreseen = await this.foresee(text);
    this.#foreseeing = false;
    if (text === $("line").value) this.#show(foreseen);
    else this.#changed();
  }

  #show(foreseen) {
    const lines = foreseen ? forecast(foreseen.preview) : [];
    $("forecast").replaceChildren(...render(lines));
    const typed = $("line").value.match(/[\p{L}\p{N}-]*$/u)[0];
    const longer = foreseen?.completions.filter(({ word }) => typed && word.length > typed.length);
    this.#showOffers(longer?.slice(0, MOST_COMPLETIONS) ?? []);
    clearTimeout(this.#speaking);
    const spoken = lines.flatMap(({ spans }) => spans.map(([, text]) => inWords(text.trim())));
    const speak = () => $("spoken").replaceChildren(spoken.join("; "));
    this.#speaking = setTimeout(speak, spoken.length ? PAUSE : 0);
  }

  #showOffers(completions) {
    this.#completions = completions;
    const word = (each) => button(each.word, () => this.#complete(each), { class: "word" });
    const offer = ({ label, line, act, sort, title }) =>
      button(label, act ?? (() => this.#choose(line)), { class: sort, title });
    const shown = completions.length ? completions.map(word) : this.#offers.map(offer);
    // The words take the buttons' room, or the story would jump.
    $("offers").style.height = completions.length ? `${$("offers").offsetHeight}px` : "";
    $("offers").replaceChildren(...shown);
  }

  /** A line that trails off is for the player to finish. */
  #choose(line) {
    if (line.endsWith("…")) this.#set(line.slice(0, -1));
    else this.play(line);
  }
}

/** A half-typed line is usually unclear, and saying so would only nag. */
function forecast({ ruling, reading, reason, dice, lines }) {
  if (ruling === "unclear") return [];
  const repeated = dice && lines[0]?.spans[0][1].startsWith(reading);
  const style = dice ? "aside" : "act";
  const meant = reading && !repeated ? [{ spans: [[style, reading]], indent: 2 }] : [];
  return [...meant, ...(dice || reason ? lines.map((line) => ({ ...line, indent: 2 })) : [])];
}
