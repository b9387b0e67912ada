// Chooses the interface's language, and gets its catalogue while the game itself downloads. English is in the page.
(() => {
  // Past this, the game starts in English rather than not at all.
  const PATIENCE = 15000;
  /** @param {string} id */
  const data = (id) => document.getElementById(id)?.textContent;
  /** A downloaded game has no folder. @type {{ folder?: string }} */
  const { folder } = JSON.parse(data("release") ?? "{}");
  // Some browsers give all files one storage.
  const KEY = `trivia-challenge-language${folder ? "" : location.pathname}`;
  /** @param {string} tag */
  const path = (tag) => `languages/${tag}.json`;
  /** Each one's tag, name and direction. @type {string[][]} */
  const all = JSON.parse(data("languages") ?? "[]");
  const offered = all.filter(([tag = ""]) => tag === "en" || folder || data(path(tag)));
  const root = document.documentElement;
  let catalogue = "";
  /** @type {[string, Pattern][] | undefined} */
  let messages;
  let latest = "";

  /** @param {string} tag */
  const download = async (tag) => {
    const text = await (await fetch(`${folder}/${path(tag)}`, { signal: AbortSignal.timeout(PATIENCE) })).text();
    // A network's sign-in page may come instead.
    JSON.parse(text);
    return text;
  };

  /** @param {string} tag */
  const use = async (tag) => {
    latest = tag;
    const text = tag === "en" ? "" : (data(path(tag)) ?? (await download(tag)));
    // A later choice may have come sooner.
    if (latest !== tag) return;
    catalogue = text;
    messages = text ? JSON.parse(text).messages : undefined;
    root.lang = tag;
    root.dir = offered.find(([own]) => own === tag)?.[2] ?? "ltr";
  };

  /** As src/words/sentence.rs does. @param {Pattern} pattern @param {number} count @returns {string} */
  const word = (pattern, count) => {
    if (typeof pattern === "string") return pattern;
    if (Array.isArray(pattern)) return pattern.map((part) => word(part, count)).join("");
    if (!pattern.variants) return count.toLocaleString(root.lang);
    const keys = [String(count), new Intl.PluralRules(root.lang).select(count)];
    return word((pattern.variants.find(([key]) => keys.includes(key)) ?? pattern.variants.at(-1))?.[1] ?? "", count);
  };

  /** Storage may be blocked. @param {() => string | null | void} useStorage */
  const attempt = (useStorage) => {
    try {
      return useStorage();
    } catch {
      return null;
    }
  };

  // A downloaded game starts in the language that it was made in.
  const made = folder ? [] : offered.map(([tag]) => tag).filter((tag) => tag !== "en");
  const wishes = [attempt(() => localStorage.getItem(KEY)), ...made, ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])];
  const wanted = wishes.find((wish) => offered.some(([tag]) => tag === wish)) || "en";

  const gameLanguage = {
    ready: use(wanted).catch(() => {}),
    catalogue: () => catalogue,
    offered: () => offered.flatMap(([tag, name]) => [tag, name]),
    /** @param {string} tag */
    choose: (tag) => use(tag).then(() => attempt(() => localStorage.setItem(KEY, root.lang))),
    /** The service worker keeps a catalogue that is fetched through it. */
    keep: async () => root.lang === "en" || download(root.lang),
    wanted,
    /** For a message with no variable but a count. @param {string} id @param {number} count @returns {string} */
    say: (id, count = 0) => word(new Map(messages ?? JSON.parse(data("words") ?? "{}").messages).get(id) ?? id, count),
  };
  Object.assign(window, { gameLanguage });
})();
