// Wires the page together, and picks up where the player left off.

import { $ } from "./dom.js";
import { Games, kept, storyOf } from "./games.js";
import { Loader } from "./loader.js";
import { asked, lang, manifest, preference, say, setLang, watchTheme } from "./settings.js";
import { hasUnstored } from "./shelf.js";
import { turnOver } from "./side.js";
import { watchSize } from "./story.js";
import { Table } from "./table.js";

const table = new Table(new Loader(), () => games.open());
const games = new Games(table);
const named = manifest.stories.find((story) => story.name === asked.get("story"));

$("unstarted").remove();
setLang(lang);
watchTheme();
watchSize();
table.cover(named);

$("language").onclick = () => table.translate();
$("turn-over").onclick = () => turnOver($("turn-over").ariaExpanded !== "true");
$("journal-panel").ontoggle = () => table.showJournal();
$("book").onclick = () => table.book();
$("jotting").onsubmit = (event) => {
  event.preventDefault();
  table.play(say(`web.line.${event.submitter.value}`, { text: $("jotted").value }));
  $("jotted").value = "";
};
window.addEventListener("beforeunload", (event) => hasUnstored() && event.preventDefault());

const campaigns = await kept();
const own = campaigns.find(({ id }) => id === preference("sessionStorage", "campaign"));
const latest = campaigns.find((campaign) => !named || storyOf(campaign) === named);
const seed = asked.get("seed")?.match(/^\d{1,19}$/)?.[0];
const wish = { story: table.story, rules: asked.get("rules"), seed };

// An address asks only once, so that a reload resumes what has been played since.
if (asked.size) history.replaceState(null, "", location.pathname);
if (asked.has("lang")) preference("localStorage", "lang", lang);

if (!seed && !wish.rules && latest) table.resume(named ? latest : (own ?? latest));
else {
  table.begin({ ...wish, strict: false, own_dice: false });
  if (manifest.stories.length > 1 && !named && !seed) games.open();
}
