// The dialog of campaigns: those that are kept, a new one, or a save from a file.

import { $, button, download, html } from "./dom.js";
import { textOf } from "./lines.js";
import { keyOf, lang, manifest, say, titleOf } from "./settings.js";
import * as shelf from "./shelf.js";

export const storyOf = (campaign) => manifest.stories.find((x) => keyOf(x) === campaign.story);

/** Those of the stories on this page. */
export const kept = async () => (await shelf.list()).filter(storyOf);

export const nameOf = (campaign) => campaign.title ?? titleOf(storyOf(campaign));

export const fileName = (campaign) =>
  `${campaign.title ?? `${storyOf(campaign).name}-${campaign.hero}`}`
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

export function saveFile({ campaign, save }) {
  download(`${fileName(campaign)}.sqlite`, save, "application/vnd.sqlite3");
}

export class Games {
  /** `table` has `begin`, `resume`, `openFile`, `download` and `remove`. */
  constructor(table) {
    this.table = table;
    $("open-games").onclick = () => this.open();
    $("open-save").onclick = () => $("file").click();
    $("file").onchange = () => {
      const [file] = $("file").files;
      $("file").value = ""; // or choosing it again would be no change
      if (file) this.#leave(() => table.openFile(file));
    };
    $("stories").onchange = () => this.#showRules();
    $("new").onsubmit = (event) => {
      event.preventDefault();
      const { rules, seed, strict, "own-dice": ownDice } = $("new").elements;
      const wish = { rules: rules.value, seed: seed.value, strict: strict.checked };
      this.#leave(() => table.begin({ story: this.#story, ...wish, own_dice: ownDice.checked }));
    };
  }

  get #story() {
    return manifest.stories[$("stories").querySelector(":checked").value];
  }

  #leave(act) {
    $("games").close();
    act();
  }

  async open() {
    await this.#showCampaigns();
    $("stories").replaceChildren(...manifest.stories.map((...each) => this.#card(...each)));
    $("stories").hidden = manifest.stories.length === 1;
    $("new").elements.seed.placeholder = say("web.new.random");
    this.#showRules();
    $("games").showModal();
  }

  #card(story, value) {
    const checked = story === this.table.story;
    const blurb = story.cover[lang].lines.map(textOf).join(" ");
    return html(
      "label",
      { class: "card" },
      html("input", { type: "radio", name: "story", value, checked }),
      html("b", {}, titleOf(story)),
      html("span", {}, blurb),
    );
  }

  #showRules() {
    const { rules } = $("new").elements;
    const option = (value) =>
      html("option", { value, selected: value === rules.value }, say(`web.rules.${value}`));
    rules.replaceChildren(...Object.keys(this.#story.parts).map(option));
  }

  async #showCampaigns() {
    const campaigns = await kept();
    $("kept").hidden = !campaigns.length;
    $("campaigns").replaceChildren(...campaigns.map((each) => this.#row(each)));
  }

  #row(campaign) {
    const name = `${campaign.hero} · ${nameOf(campaign)}`;
    const when = { dateStyle: "medium", timeStyle: "short" };
    const facts = [
      campaign.place,
      say("web.turn", campaign),
      campaign.ended && say("web.games.ended"),
      campaign.unstored && say("web.games.unkept"),
      new Date(campaign.played).toLocaleString(lang, when),
    ];
    const remove = async () => {
      if (!confirm(say("web.games.sure", { name }))) return;
      if (await this.table.remove(campaign)) await this.#showCampaigns();
      else $("games").close(); // it would hide the message
    };
    const action = (key, act) =>
      button(say(`web.games.${key}`), act, { "aria-describedby": `campaign-${campaign.id}` });
    return html(
      "li",
      {},
      html(
        "p",
        { id: `campaign-${campaign.id}` },
        html("b", {}, name),
        html("span", { class: "faint" }, facts.filter(Boolean).join(" · ")),
      ),
      html(
        "div",
        {},
        action("continue", () => this.#leave(() => this.table.resume(campaign))),
        action("download", () => this.table.download(campaign)),
        action("delete", remove),
      ),
    );
  }
}
