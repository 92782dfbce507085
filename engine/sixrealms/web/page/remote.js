// The page's end of the worker.

/** Something that the player is told of. `about` is a worker's answer, or has just a `trouble`. */
export class Trouble extends Error {
  constructor(about) {
    super(about.detail ?? about.trouble ?? about.refused);
    this.about = about;
  }
}

export class Remote {
  #waiting = new Map();
  #count = 0;
  #worker;
  #starting;

  /** `settings` gives a promise of what the worker starts with. */
  constructor(settings, onProgress) {
    this.settings = settings;
    this.onProgress = onProgress;
  }

  /** After a failed start, the next call starts a new worker. */
  async call(method, given = {}) {
    this.#starting ??= this.#start().catch((error) => {
      this.#worker?.terminate();
      this.#starting = undefined;
      throw error;
    });
    await this.#starting;
    return this.#send(method, given);
  }

  async #start() {
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      if (data.progress) this.onProgress(data.progress);
      else this.#waiting.get(data.id)(data.answer);
    };
    const unfetched = new Promise((_, reject) => {
      this.#worker.onerror = () => reject(new Trouble({ trouble: "download" }));
    });
    await Promise.race([unfetched, this.settings().then((given) => this.#send("start", given))]);
  }

  async #send(method, given) {
    const id = ++this.#count;
    const answer = await new Promise((resolve) => {
      this.#waiting.set(id, resolve);
      this.#worker.postMessage({ id, method, given });
    });
    this.#waiting.delete(id);
    if (!("result" in answer)) throw new Trouble(answer);
    return answer.result;
  }
}
