// Looks after public/home.html until the game has come: words it in the chosen language, and notes what is done to it.
// Then it hands each piece to the live home screen, so that one markup serves both.
(() => {
  const [splash, early] = /** @type {[HTMLElement, HTMLElement | null]} */ (["#splash", "#app"].map((it) => document.querySelector(it)));
  /** @param {string} selector */
  const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const [pieces, cards] = [all("[data-piece]"), all(".shelf li")];
  const english = new Map(all("[data-say]").map((element) => [element, element.textContent]));
  const root = document.documentElement;
  let [wordedIn, isLive] = ["en", false];
  /** The press or the choice of a file that waits for the game. @type {Event | undefined} */
  let waiting;

  const reword = () => {
    if (wordedIn === root.lang) return;
    wordedIn = root.lang;
    for (const [element, own] of english) {
      element.textContent = wordedIn === "en" ? own : gameLanguage.say(element.dataset.say ?? "", Number(element.dataset.count));
    }
    const isForeign = (/** @type {HTMLElement} */ card) => Number((card.querySelector("strong")?.lang || "en").split("-")[0] !== wordedIn.split("-")[0]);
    cards[0]?.parentElement?.append(...[...cards].sort((one, other) => isForeign(one) - isForeign(other)));
  };

  /** @param {boolean} isWanted */
  const showSplash = (isWanted) => {
    if (isLive) return;
    splash.hidden = !isWanted && !!early;
    if (early) early.hidden = isWanted;
  };
  const follow = () => showSplash(location.hash.length > 2 || !!waiting || earlyFiles.length > 0 || splash.classList.contains("failed"));
  showSplash(location.hash.length > 2 || gameLanguage.wanted !== "en");
  gameLanguage.ready.then(reword).then(follow);
  for (const name of ["hashchange", "drop"]) addEventListener(name, follow);

  // A picker opens only during a press, which can't wait.
  all("#restore")[0]?.addEventListener("click", () => all("#backup-file")[0]?.click());
  for (const name of ["click", "change"]) {
    early?.addEventListener(name, (event) => {
      if (name === "click" && !(/** @type {Element} */ (event.target).matches("#paste-text, #back-up"))) return;
      waiting = event;
      follow();
    });
  }

  const gameHome = {
    isLive: () => isLive,
    /** The live page takes over, in the same frame, and goes on from where the person is. */
    handOver: () => {
      const [focused, top] = [/** @type {HTMLElement | null} */ (document.activeElement), scrollY];
      isLive = true;
      splash.hidden = true;
      early?.remove();
      requestAnimationFrame(() => {
        if (!pieces[0]?.isConnected) return;
        scrollTo({ top });
        if (focused?.closest("[data-piece]")) focused.focus({ preventScroll: true });
      });
      setTimeout(() => waiting?.target?.dispatchEvent(new Event(waiting.type, { bubbles: true })));
    },
    /** @param {Element} place @param {string} name */
    put: (place, name) => {
      reword();
      place.append(...pieces.filter((piece) => piece.dataset.piece === name));
    },
    /** False if anything may be saved under this name. @param {string} namespace */
    isNewcomer: async (namespace) =>
      !Object.keys(localStorage).some((key) => key.startsWith(`${namespace}:`)) && !(await indexedDB.databases()).some(({ name }) => name === namespace),
  };
  Object.assign(window, { gameHome });
})();
