// One campaign's place on the shelf, for as long as this tab plays it.

import { saveFile } from "./games.js";
import { preference, say } from "./settings.js";
import * as shelf from "./shelf.js";
import * as troubles from "./troubles.js";

export class Keeper {
  /** `release` lets other tabs have the campaign. */
  constructor(campaign, save, release) {
    Object.assign(this, { campaign, save, release });
  }

  static async fresh(about) {
    const campaign = { id: shelf.newId(), revision: 0, ...about };
    return new Keeper(campaign, undefined, await shelf.hold(campaign.id, undefined, () => {}));
  }

  /** So that a reload of this tab comes back to it. */
  claim() {
    preference("sessionStorage", "campaign", this.campaign.id);
  }

  /** A store that has failed is tried again after every line, even one that changed nothing. */
  async keep(save, view) {
    if (!save && !this.failed) return;
    this.save = save ?? this.save;
    const standing = view && {
      hero: view.hero,
      place: view.place.name,
      turn: view.turn,
      ended: view.ended,
    };
    const played = { ...this.campaign, ...standing, played: Date.now() };
    const { campaign, trouble } = await shelf.write(played, this.save);
    this.campaign = campaign;
    this.failed = trouble && trouble !== "forked";
    this.claim();
    if (!trouble) troubles.clear("store");
    else {
      const actions = { "web.download": () => saveFile(this) };
      troubles.tell("store", say(`web.trouble.${trouble}`), actions);
    }
  }
}
