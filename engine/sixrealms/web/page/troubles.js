// Telling the player what has gone wrong, and what they can do about it.

import { $, button, download, html } from "./dom.js";
import { Trouble } from "./remote.js";
import { say } from "./settings.js";

/** One message of each `topic` at a time. `actions` are functions, by the keys of their labels. */
export function tell(topic, text, actions = {}) {
  const shown = $(`trouble-${topic}`);
  if (shown?.firstChild.textContent === text) return;
  const buttons = Object.entries(actions).map(([key, act]) => button(say(key), act));
  shown?.remove();
  $("troubles").append(html("div", { id: `trouble-${topic}` }, html("p", {}, text), buttons));
}

export function clear(topic) {
  $(`trouble-${topic}`)?.remove();
}

/** What a call raised. `retry` makes the call again. */
export function report(error, retry) {
  const about = error instanceof Trouble ? error.about : { bug: error.name };
  const dismiss = { "web.close": () => clear("call") };
  if (about.bug || about.cause) console.error(error);
  clear("call");
  if (about.refused) tell("call", about.refused, dismiss);
  else if (about.bug) {
    const save = () => download("bug.play", about.report, "text/plain");
    const actions = { ...(about.report && { "web.report": save }), ...dismiss };
    tell("call", say("mishap.bug", { cause: about.bug }), actions);
  } else {
    const remedies = {
      download: { "web.retry": retry },
      crash: { "web.reload": () => location.reload() },
    };
    tell("call", say(`web.trouble.${about.trouble}`, about), remedies[about.trouble] ?? dismiss);
  }
}
