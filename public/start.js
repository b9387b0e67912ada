// Starts the game's WebAssembly, and speaks for it when it can't: before it has loaded, and after a failure.
(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  // The English sentences are at the page's end.
  const hasWords = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve)).then(() => gameLanguage.ready);
  const { say } = gameLanguage;
  gameLanguage.ready.then(() => gameLanguage.catalogue() && (element("splash-text").textContent = say("loading")));

  /** @param {() => string} why */
  const fail = async (why) => {
    await hasWords;
    document.getElementById("app")?.remove();
    element("splash").classList.add("failed");
    const text = element("splash-text");
    text.className = "";
    text.setAttribute("role", "alert");
    text.textContent = why();
    element("reload").textContent = say("start-up-reload");
    element("splash").hidden = element("reload").hidden = false;
  };
  element("reload").addEventListener("click", () => location.reload());
  /** The game takes them from here once it has come. @type {File[]} */
  const early = [];
  Object.assign(window, { earlyFiles: early });
  if (typeof WebAssembly !== "object") {
    return fail(() => say("start-up-no-wasm"));
  }

  // A panic in Rust reaches the page as a trap.
  /** @param {unknown} error */
  const onError = (error) => {
    if (error instanceof WebAssembly.RuntimeError) fail(() => say("start-up-trap"));
  };
  addEventListener("error", (event) => onError(event.error));
  addEventListener("unhandledrejection", (event) => onError(event.reason));

  // Without this, the browser would leave the page to show a dropped file.
  for (const name of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (name === "dragover") return;
      const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry());
      Object.assign(window, { droppedEntries: new Map(entries.map((entry) => [entry?.name, entry])) });
      if (!gameHome.isLive()) early.push(...event.dataTransfer.files);
    });
  }

  // It compiles while the rest of the page is read.
  const wasm = gameParts.compile("app_bg.wasm");

  const start = async () => {
    await hasWords;
    await wasm_bindgen({ module_or_path: wasm });
  };
  Promise.all([wasm, start()]).catch(() => fail(() => say("start-up-not-loaded")));
})();
