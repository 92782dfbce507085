// What was published, the page's words, and the player's choice of language and theme.

import { $ } from "./dom.js";

export const manifest = JSON.parse($("manifest").textContent);
export const asked = new URLSearchParams(location.search);

/** Even asking for the storage throws where it is refused. */
export function preference(storage, name, value) {
  try {
    if (value !== undefined) window[storage].setItem(`sixrealms/${name}`, value);
    return window[storage].getItem(`sixrealms/${name}`);
  } catch {
    return null;
  }
}

/** Many pages may share an origin, and so a store. An address would change with each upload. */
export const keyOf = (story) => `${story.name}/${story.cover.en.title}`;

export const titleOf = (story) => story.cover[lang].title || story.name;

const languages = Object.keys(manifest.words);

export let lang = [
  asked.get("lang"),
  preference("localStorage", "lang"),
  manifest.stories.length === 1 && manifest.stories[0].lang,
  ...navigator.languages.map((tag) => tag.split("-")[0]),
  manifest.lang,
].find((each) => languages.includes(each));

export const otherLang = () => languages.find((each) => each !== lang);

export const say = (key, slots = {}) =>
  manifest.words[lang][key].replace(/\{(\w+)\}/g, (_, name) => slots[name]);

export function setLang(chosen) {
  lang = chosen;
  document.documentElement.lang = lang;
  for (const each of document.querySelectorAll("[data-text]")) {
    each.textContent = say(each.dataset.text);
  }
  for (const each of document.querySelectorAll("[data-label]")) {
    each.ariaLabel = say(each.dataset.label);
    if (each.matches("input")) each.placeholder = each.ariaLabel;
    if (each.matches("button")) each.title = each.ariaLabel;
  }
  const other = manifest.words[otherLang()];
  const name = other["web.language"];
  const textContent = other["web.language.short"];
  const ariaLabel = `${textContent}: ${name}`;
  Object.assign($("language"), { textContent, lang: otherLang(), title: name, ariaLabel });
}

export function watchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = preference("localStorage", "theme");
  const isDark = () => (chosen ? chosen === "dark" : system.matches);
  const show = () => {
    document.documentElement.style.colorScheme = isDark() ? "dark" : "light";
    $("theme").ariaPressed = isDark();
  };
  system.onchange = show;
  $("theme").onclick = () => {
    chosen = isDark() ? "light" : "dark";
    preference("localStorage", "theme", chosen);
    show();
  };
  show();
}
