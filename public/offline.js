// The page's end of offline use: starts the service worker, and asks it to keep this page's release.
(() => {
  /**
   * Fulfilled once the worker is in charge and holds every file of the release.
   * @param {ServiceWorker | null} worker
   * @param {string} release
   */
  const ask = (worker, release) =>
    new Promise((resolve, reject) => {
      if (!worker) return reject();
      const onState = () => {
        if (worker.state === "redundant") reject();
        if (worker.state !== "activated") return;
        const channel = new MessageChannel();
        channel.port1.onmessage = (event) => (event.data ? resolve(true) : reject());
        worker.postMessage(release, [channel.port2]);
      };
      worker.addEventListener("statechange", onState);
      onState();
    });

  /** Finishes with the newest worker there is, and the promise of a newer one still. */
  const register = async () => {
    const workers = navigator.serviceWorker;
    // With no network this may fail, and an earlier visit's worker serves all the same.
    const registration = await workers.register("service-worker.js").catch(() => workers.getRegistration());
    if (!registration) throw new Error("There is no service worker.");
    const newest = () => registration.installing ?? registration.waiting ?? registration.active;
    const known = newest();
    return { known, updated: registration.update().then(() => (newest() === known ? null : newest())) };
  };

  /** Rejects unless the release is kept. @param {string} release */
  const keepOffline = async (release) => {
    const { controller } = navigator.serviceWorker;
    const registered = register();
    await Promise.any([
      // Asked at once, as registering waits for any release that is on its way. Chromium stops the old worker just then,
      // and a message would start it again and hold up the new one.
      ask(controller, release),
      // A page that came from the network may be newer than its worker. The first release's worker never answers.
      registered.then(({ known }) => ask(known === controller ? null : known, release)),
      registered.then(async ({ updated }) => ask(await updated, release)),
    ]);
    await gameLanguage.keep();
  };

  Object.assign(window, { keepOffline });
})();
