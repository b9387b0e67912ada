// Gets the game's main module, and the parts that src/browser/parts.rs asks for later, with their sentences and styles.
// Trunk's minifier detaches a function from its object if it is named twice, which breaks those of Promise.
(() => {
  /** @param {string} id */
  const data = (id) => document.getElementById(id)?.textContent;
  /** A downloaded game has no folder. @type {{ folder?: string }} */
  const { folder } = JSON.parse(data("release") ?? "{}");
  /** Each part's files: its own, and those that it shares with others. @type {Record<string, string[]>} */
  const parts = JSON.parse(data("parts") ?? "{}");

  /** @param {string} file */
  const compile = async (file) => {
    const inside = data(file);
    if (inside) return WebAssembly.compile(Uint8Array.from(atob(inside), (character) => character.charCodeAt(0)));
    if (!folder) throw new Error(`This game was made without ${file}.`);
    const address = `${folder}/${file}`;
    /** @param {RequestCache} cache */
    const compileWhole = async (cache) => WebAssembly.compile(await (await fetch(address, { cache })).arrayBuffer());
    // Streaming fails if the server gives the wrong type, and the next way if the browser's cache holds a bad copy.
    return WebAssembly.compileStreaming(fetch(address))
      .catch(() => compileWhole("default"))
      .catch(() => compileWhole("reload"));
  };

  /** Modules reach each other through the main one's table, so they may come in any order. @param {string} file */
  const addModule = async (file) => WebAssembly.instantiate(await compile(file), { __wasm_split: await wasm_bindgen() });

  /** @param {string} file */
  const addWords = async (file) => {
    /** @param {RequestCache} cache */
    const add = async (cache) => wasm_bindgen.addWords(await (await fetch(`${folder}/${file}`, { cache })).text());
    if (!((await add("default")) || (await add("reload")))) throw new Error(`${file} is no catalogue.`);
  };

  /** @param {string} file */
  const addStyles = (file) =>
    new Promise((onload, onerror) => {
      const href = `${folder}/${file}`;
      document.body.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    });

  /** A file mustn't be linked twice, which would reset its data. @type {Map<string, Promise<unknown>>} */
  const linked = new Map();

  /** @param {string} file */
  const link = (file) => {
    const add = file.endsWith(".json") ? addWords : file.endsWith(".css") ? addStyles : addModule;
    const linking =
      linked.get(file) ??
      add(file).catch((error) => {
        linked.delete(file);
        throw error;
      });
    linked.set(file, linking);
    return linking;
  };

  /** A downloaded game has its parts inside it, and a development build has none. */
  let areAtHand = !folder || !parts.game;
  let onFirstPart = () => {};
  /** A first question shouldn't have to share the network with the rest, but someone who lingers has time to spare. */
  const restIsDue = () =>
    new Promise((resolve) => {
      onFirstPart = () => void setTimeout(resolve, 600);
      setTimeout(resolve, areAtHand ? 600 : 2500);
    });

  /** @param {string[]} files */
  const load = (files) => Promise.all(files.map(link)).then(() => true, () => false);

  /** @param {string} name */
  const loadPart = async (name) => {
    const isLoaded = await load(parts[name] ?? []);
    if (isLoaded) {
      areAtHand = true;
      onFirstPart();
    }
    return isLoaded;
  };

  /** What the main module imports: for each part, a function that loads it and tells Rust whether that worked. */
  const loaders = Object.fromEntries(
    Object.keys(parts).map((name) => {
      /** @type {(callback: number, context: number) => Promise<void>} */
      const loader = async (callback, context) => {
        const isLoaded = await loadPart(name);
        (await wasm_bindgen()).__indirect_function_table.get(callback)(context, isLoaded);
      };
      return [`__wasm_split_load_${name}`, loader];
    }),
  );

  const loadAllWhenIdle = async () => {
    await restIsDue();
    // Safari can't tell when it is idle.
    await new Promise((resolve) => (typeof requestIdleCallback === "function" ? requestIdleCallback(resolve, { timeout: 2000 }) : setTimeout(resolve)));
    // Only an episode with maths needs that part.
    await Promise.allSettled(["game", ...Object.keys(parts)].filter((name) => name !== "maths").map(loadPart));
  };

  Object.assign(window, { gameParts: { compile, loaders, loadAllWhenIdle, areAtHand: () => areAtHand } });
})();
