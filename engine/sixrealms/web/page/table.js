// Playing: starting or resuming a campaign, and taking each line to the engine, the shelf and the page.

import { $, download } from "./dom.js";
import { fileName, nameOf, saveFile, storyOf } from "./games.js";
import { Keeper } from "./keeper.js";
import { styleOf } from "./lines.js";
import * as offers from "./offers.js";
import { Prompt } from "./prompt.js";
import { Trouble } from "./remote.js";
import { keyOf, lang, manifest, otherLang, preference, say, setLang, titleOf } from "./settings.js";
import * as shelf from "./shelf.js";
import * as side from "./side.js";
import * as story from "./story.js";
import * as troubles from "./troubles.js";

const SEEDS = 1_000_000;

export class Table {
  story = manifest.stories[0];
  #keeper; // of the campaign in play
  #making; // or else the wish for a new one, and the answers that are making its hero
  #queue = Promise.resolve();
  #pending = 0;
  #waiting; // for another tab to let go

  /** `engine` is a `Loader`, and `choose` opens the dialog of campaigns. */
  constructor(engine, choose) {
    this.engine = engine;
    this.choose = choose;
    this.prompt = new Prompt(this.play.bind(this), (text) => this.#foresee(text));
  }

  /** One thing at a time, in the order asked. One that fails is reported, and can be tried again. */
  #do(work) {
    this.#pending += 1;
    $("prompt").ariaBusy = true;
    this.#queue = this.#queue.then(async () => {
      troubles.clear("call");
      try {
        return await work();
      } catch (error) {
        troubles.report(error, () => this.#do(work));
      } finally {
        this.#pending -= 1;
        $("prompt").ariaBusy = this.#pending > 0;
      }
    });
    return this.#queue;
  }

  #switch(work) {
    this.#waiting?.abort();
    return this.#do(work);
  }

  #head(title) {
    document.title = $("title").textContent = title;
  }

  /** What can be read before the engine has loaded. */
  cover(shown = this.story) {
    this.story = shown;
    const title = { spans: [["title", titleOf(shown)]], indent: 0 };
    this.#head(titleOf(shown));
    story.begin({ lines: [title, ...shown.cover[lang].lines] });
  }

  #clear(shown) {
    this.#keeper?.release();
    this.#keeper = this.#making = undefined;
    this.prompt.close();
    side.show(null);
    this.cover(shown);
  }

  // Starting.

  begin({ story: chosen, seed, ...wish }) {
    const rules = wish.rules in chosen.parts ? wish.rules : Object.keys(chosen.parts)[0];
    const [random] = crypto.getRandomValues(new Uint32Array(1));
    const given = { ...wish, rules, scenario: chosen.scenario, seed: seed || `${random % SEEDS}` };
    this.engine.expect(chosen.parts[rules]);
    return this.#switch(() => {
      this.#clear(chosen);
      return this.#make(given, []);
    });
  }

  async #make(given, answers) {
    const made = await this.engine.call("create", { ...given, answers, lang });
    if (made.question) {
      this.#making = { given, answers };
      story.add({ typed: answers.at(-1), lines: made.question });
      this.prompt.open("web.prompt.answer", offers.forQuestion(made.question));
    } else {
      const { scenario, seed, ...wish } = given;
      await this.#sit(await Keeper.fresh({ story: keyOf(this.story), wish }), made, true);
    }
    if (!answers.length || !made.question) this.engine.settle();
  }

  resume(wanted) {
    this.engine.expect(storyOf(wanted).parts[wanted.wish.rules]);
    return this.#switch(async () => {
      if (wanted.id === this.#keeper?.campaign.id) return;
      this.#clear(storyOf(wanted));
      const release = await this.#hold(wanted.id);
      if (!release) return;
      try {
        const found = await this.#read(wanted);
        await this.#reopen(new Keeper(found.campaign, found.save, release), false);
      } catch (error) {
        release();
        throw error;
      }
    });
  }

  async #hold(id) {
    this.#waiting = new AbortController();
    const release = await shelf.hold(id, this.#waiting.signal, () => {
      troubles.tell("tab", say("web.trouble.tab"), { "web.games": this.choose });
    });
    troubles.clear("tab");
    return release;
  }

  async #read({ id }) {
    const found = await shelf.read(id).catch(() => null);
    if (!found?.save) throw new Trouble({ trouble: "unread" });
    return found;
  }

  async #open(save, name, own_dice) {
    const opened = await this.engine.call("resume", { save, name, lang, own_dice });
    if (opened.unfit) throw new Trouble({ refused: opened.unfit });
    return opened;
  }

  async #reopen(keeper, isNew) {
    const { campaign, save } = keeper;
    const opened = await this.#open(save, `${fileName(campaign)}.sqlite`, campaign.wish.own_dice);
    await this.#sit(keeper, opened, isNew);
    this.engine.settle();
  }

  openFile(file) {
    return this.#switch(async () => {
      const opened = await this.#open(new Uint8Array(await file.arrayBuffer()), file.name, false);
      const about = { story: keyOf(this.story), title: file.name.replace(/\.sqlite$/, "") };
      await this.#sit(await Keeper.fresh({ ...about, wish: { own_dice: false } }), opened, true);
      this.engine.settle();
    });
  }

  async #sit(keeper, { reply, view, history, transcript, save }, isNew) {
    if (keeper !== this.#keeper) this.#keeper?.release();
    this.#keeper = keeper;
    this.#making = undefined;
    keeper.claim();
    if (isNew) await keeper.keep(save, view);
    const [first] = transcript[0]?.turn === 0 ? transcript[0].lines : [];
    const told = keeper.campaign.title && first && styleOf(first) === "title";
    this.#head(told ? first.spans[0][1] : nameOf(keeper.campaign));
    story.begin(reply, transcript);
    this.prompt.history = history;
    this.#show(reply, view);
  }

  // Playing.

  /** A line that was `typed` leaves the prompt at once, and comes back if it couldn't be played. */
  play(line, { typed } = {}) {
    if (!line.trim() && !this.#making) return;
    const putBack = typed && this.prompt.take();
    let failed = false;
    side.turnOver(false);
    return this.#do(async () => {
      if (failed && $("line").value === line) this.prompt.take();
      try {
        if (this.#making) await this.#make(this.#making.given, [...this.#making.answers, line]);
        else if (this.#keeper) await this.#step(line);
      } catch (error) {
        failed = true;
        if (putBack) putBack();
        throw error;
      }
    });
  }

  async #step(line) {
    const reply = await this.engine.call("step", { line });
    // The turn has been played, so it is stored and shown whatever becomes of the view.
    const view = await this.engine.call("view").catch((error) => {
      troubles.report(error, () => location.reload());
    });
    await this.#keeper.keep(reply.save, view);
    this.prompt.remember(line);
    story.add({ typed: line, lines: reply.lines });
    if (view) this.#show(reply, view);
    const { campaign } = this.#keeper;
    // A save from a file may be of a story that this page can't begin.
    if (reply.restart && !campaign.title) this.begin({ ...campaign.wish, story: this.story });
    else if (reply.restart || reply.quit) this.choose();
  }

  #show(reply, view) {
    Object.assign($("story").dataset, { turn: reply.turn, state: reply.state });
    side.show(view);
    this.prompt.open("web.prompt", offers.forTurn(reply, view, this.choose));
    story.reveal();
    this.showJournal();
  }

  /** A preview that fails says nothing. Playing the line will. */
  #foresee(text) {
    return this.#keeper && this.engine.call("foresee", { text }).catch(() => null);
  }

  // The rest.

  showJournal() {
    if (!$("journal-panel").open || !this.#keeper) return;
    this.engine.call("transcript").then(side.showJournal, (error) => {
      troubles.report(error, () => this.showJournal());
    });
  }

  book() {
    return this.#do(async () => {
      const page = await this.engine.call("journal");
      download(`${fileName(this.#keeper.campaign)}.html`, page, "text/html");
    });
  }

  /** It needs no engine, so a save can be had even when that won't start. */
  download(campaign) {
    return this.#read(campaign).then(saveFile, troubles.report);
  }

  /** Gives whether it went. */
  async remove(campaign) {
    const isOpen = campaign.id === this.#keeper?.campaign.id;
    const giveUp = new AbortController();
    const release = isOpen
      ? () => {}
      : await shelf.hold(campaign.id, giveUp.signal, () => giveUp.abort());
    try {
      if (!release) throw new Trouble({ trouble: "in-use" });
      await shelf
        .remove(campaign.id)
        .catch(() => Promise.reject(new Trouble({ trouble: "unread" })));
    } catch (error) {
      troubles.report(error);
      return false;
    } finally {
      release?.();
    }
    if (isOpen) {
      troubles.clear("store");
      this.begin({ story: this.story, strict: false, own_dice: false });
    }
    return true;
  }

  /** The words change at once. The game follows when the engine is free. */
  translate() {
    setLang(otherLang());
    preference("localStorage", "lang", lang);
    if (!this.#keeper && !this.#making) this.cover();
    return this.#do(async () => {
      if (this.#keeper) await this.#reopen(this.#keeper, false);
      else if (this.#making) {
        this.cover();
        await this.#make(this.#making.given, this.#making.answers);
      }
    });
  }
}
