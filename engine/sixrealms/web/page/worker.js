// Runs the engine away from the page, one call at a time, and reports how its downloads are going.

import { Engine } from "./engine.js";

const OPENS = new Set(["create", "resume", "step"]); // the calls that may change the save

class Unfetched extends Error {}

const progress = { loaded: 0, total: 0, part: "" };
const plainFetch = self.fetch.bind(self);
let engine;

/** Reads a response to its end, counting it toward the progress bar. */
async function counted(response) {
  if (!response.ok) throw new Unfetched(response.url);
  const chunks = [];
  for (const reader = response.body.getReader(); ; ) {
    const { done, value } = await reader.read();
    if (done) return chunks;
    chunks.push(value);
    progress.loaded += value.length;
    self.postMessage({ progress });
  }
}

async function fetchPart(manifest, name) {
  const { file, size } = manifest.parts[name];
  if (progress.loaded >= progress.total) Object.assign(progress, { loaded: 0, total: 0 });
  progress.total += size;
  progress.part = name;
  try {
    const blob = new Blob(await counted(await plainFetch(new URL(file, import.meta.url))));
    // Some hosts answer a missing file with a page of their own.
    if (blob.size !== size) throw new Unfetched(file);
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    progress.total = progress.loaded;
    throw new Unfetched(file);
  }
}

/** Pyodide reports no progress, and waits for ever if a download fails, so its fetches are watched. */
function boot({ address, size }) {
  const indexURL = new URL(address, import.meta.url).href;
  progress.total += size;
  return new Promise((resolve, reject) => {
    const lost = () => reject(new Unfetched(indexURL));
    self.fetch = (...given) => {
      const fetching = plainFetch(...given);
      fetching.then((response) => counted(response.clone())).catch(lost);
      return fetching;
    };
    const modules = ["pyodide.mjs", "pyodide.asm.mjs"].map((file) => import(indexURL + file));
    Promise.all(modules)
      .then(([{ loadPyodide }]) => loadPyodide({ indexURL }), lost)
      .then(resolve, reject);
  });
}

async function serve(method, given) {
  if (method === "start") {
    const { manifest, remembered, wanted } = given;
    engine = new Engine(manifest, (name) => fetchPart(manifest, name));
    const starting = engine.start(boot(manifest.runtime), remembered);
    for (const name of wanted) engine.prefetch(name);
    await starting;
    progress.loaded = progress.total;
    return { result: {} };
  }
  if (method === "remember") return { result: engine.remember() };
  const answer = await engine.call(method, given);
  if (OPENS.has(method) && answer.result && !answer.result.question && !answer.result.unfit) {
    answer.result.save = engine.unsaved();
  }
  return answer;
}

let queue = Promise.resolve();

self.onmessage = ({ data: { id, method, given } }) => {
  queue = queue
    .then(() => serve(method, given))
    .catch((error) => {
      if (error instanceof Unfetched) return { trouble: "download" };
      return { trouble: "crash", cause: error.type ?? error.name, detail: String(error) };
    })
    .then((answer) => self.postMessage({ id, answer }));
};
