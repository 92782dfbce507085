// Plays a little of a published story under Node, and prints the bytecode of all that it imported.
// Usage: node rehearsal.mjs RUNTIME SITE

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// The publisher shows the last line.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [runtime, site] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// An older Node wouldn't take a bare .js file for a module.
const source = await readFile(join(site, "engine.js"), "base64");
const { Engine } = await import(`data:text/javascript;base64,${source}`);
const manifest = JSON.parse(await readFile(join(site, "manifest.json"), "utf8"));

const part = async (name) => new Uint8Array(await readFile(join(site, manifest.parts[name].file)));
const engine = new Engine(manifest, part);
await engine.start(loadPyodide({ indexURL: runtime, stdout: console.error }));

async function call(method, given = {}) {
  const answer = await engine.call(method, given);
  if (!("result" in answer)) throw new Error(JSON.stringify(answer));
}

const [story] = manifest.stories;
for (const [lang, words] of Object.entries(manifest.words)) {
  for (const rules of Object.keys(story.parts)) {
    await call("create", { scenario: story.scenario, seed: "1", answers: [""], lang, rules });
    await call("step", { line: words["web.line.look"] });
    await call("foresee", { text: words["web.prompt"] });
    await call("foresee", { text: `${words["web.line.look"]}qq` }); // a typo
    await call("journal");
  }
  await call("resume", { save: engine.unsaved(), name: "save", lang, own_dice: false });
}
process.stdout.write(engine.remember());
