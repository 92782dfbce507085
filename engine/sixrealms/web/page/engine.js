// The engine under Pyodide. The worker runs this, and so does Node when a page is published.

const ROOT = "/game";
const LOADER = `${ROOT}/code/sixrealms/web/inside/loading.py`;

export class Engine {
  #unpacked = new Set();
  #fetches = new Map();
  #opened = 0;

  /** `fetchPart` gives a promise of a part's bytes. */
  constructor(manifest, fetchPart) {
    this.manifest = manifest;
    this.fetchPart = fetchPart;
  }

  /** Starts a download that will be wanted. If it fails, it is tried afresh when it is. */
  prefetch(name) {
    if (!this.#fetches.has(name) && !this.#unpacked.has(name)) {
      const fetching = this.fetchPart(name);
      this.#fetches.set(name, fetching);
      fetching.catch(() => this.#fetches.delete(name));
    }
    return this.#fetches.get(name);
  }

  /** `remembered` is what `remember` gave on an earlier visit, or a promise of it. */
  async start(booting, remembered) {
    const first = ["engine", "libraries", "bytecode"].filter((name) => name in this.manifest.parts);
    [this.pyodide] = await Promise.all([booting, ...first.map((name) => this.prefetch(name))]);
    const { FS } = this.pyodide;
    FS.mkdirTree(`${ROOT}/stories`);
    for (const name of first) await this.#unpack(name);
    this.pyodide.runPython(FS.readFile(LOADER, { encoding: "utf8" }), { filename: LOADER });
    this.inside = this.pyodide.globals.get("Engine")(ROOT, JSON.stringify(this.manifest.index));
    if (first.includes("bytecode")) this.inside.recall(FS.readFile(`${ROOT}/bytecode`), true);
    const known = await remembered;
    if (known) this.inside.recall(known, false);
  }

  async #unpack(name) {
    const bytes = await this.prefetch(name);
    this.pyodide.unpackArchive(bytes, "zip", { extractDir: ROOT });
    this.#unpacked.add(name);
    this.#fetches.delete(name);
    this.inside?.unpacked();
  }

  /** Calls a method of `Desk`, fetching whatever parts it turns out to need. */
  async call(method, { save, name, ...given } = {}) {
    if (save) given.path = this.#lay(save, name);
    for (;;) {
      const answer = JSON.parse(this.inside.call(method, JSON.stringify(given)));
      if (!answer.missing) return answer;
      if (!(answer.missing in this.manifest.parts)) return { trouble: "absent" };
      if (this.#unpacked.has(answer.missing)) throw new Error(answer.missing);
      await this.#unpack(answer.missing);
    }
  }

  #lay(save, name) {
    const folder = `${ROOT}/saves/${++this.#opened}`;
    const path = `${folder}/${name.replace(/[^\p{L}\p{N}._ -]|^\./gu, "_").slice(-80)}`;
    this.pyodide.FS.mkdirTree(folder);
    this.pyodide.FS.writeFile(path, save);
    return path;
  }

  /** The save's bytes, if they have changed. */
  unsaved() {
    return bytesOf(this.inside.unsaved());
  }

  /** What has been compiled here, if any of it is new. */
  remember() {
    return bytesOf(this.inside.remember());
  }
}

function bytesOf(proxy) {
  const bytes = proxy?.toJs();
  proxy?.destroy();
  return bytes;
}
