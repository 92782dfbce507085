// The engine as the table sees it, with the progress bar for whatever it has to fetch.

import { $ } from "./dom.js";
import { Remote } from "./remote.js";
import { keyOf, lang, manifest, say } from "./settings.js";
import * as shelf from "./shelf.js";

const DOWNLOADING = 0.6; // of the bar; the rest is for starting what has come
const PAGE = manifest.stories.map(keyOf).join("\n");

export class Loader {
  #wanted = new Set();
  #started = false;
  #calls = 0;
  #remote = new Remote(
    async () => ({
      manifest,
      wanted: [...this.#wanted, ...(lang === "ru" ? ["russian"] : [])],
      remembered: await shelf.recall(PAGE, manifest.build),
    }),
    (progress) => this.#show(progress),
  );

  /** A part that can come while the engine is starting. */
  expect(part) {
    if (part) this.#wanted.add(part);
  }

  async call(method, given) {
    this.#calls += 1;
    if (!this.#started) this.#show({ loaded: 0, total: 1 });
    try {
      const result = await this.#remote.call(method, given);
      this.#started = true;
      return result;
    } finally {
      this.#calls -= 1;
      if (!this.#calls) $("loading").hidden = true;
    }
  }

  #show({ loaded, total, part }) {
    const key = `web.loading.${part}`;
    $("loading-what").textContent = say(
      this.#started && key in manifest.words[lang] ? key : "web.loading",
    );
    $("loading").hidden = !this.#calls;
    $("progress").value = DOWNLOADING * Math.min(loaded / (total || 1), 1);
    $("progress").classList.toggle("working", loaded >= 0.98 * total);
  }

  /** While the player reads: builds the parser, and keeps what was compiled for the next visit. */
  async settle() {
    try {
      await this.call("warm", { text: say("web.prompt") });
      const bytes = await this.call("remember");
      if (bytes) await shelf.remember(PAGE, manifest.build, bytes);
    } catch {
      // It only saves time.
    }
  }
}
