// Downloads the PDF worker's WebAssembly, keeps it for use offline, and starts it. The finishing step puts PDF_WORKER
// above this line. Until the worker announces itself, the page is sent the percentage so far, or null after a failure.
(async () => {
  const [glue, wasm] = ["pdf-worker.js", "pdf-worker_bg.wasm"];
  // The release's own cache, as the service worker names it. That one may not be running yet, so it can't do this.
  const name = `trivia-challenge:${new URL("..", location.href)}:${PDF_WORKER.release}`;
  const cache = PDF_WORKER.isKept ? await self.caches?.open(name).catch(() => undefined) : undefined;

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  async function isTheWasm(bytes) {
    // Plain HTTP has no digests, but nor does it keep anything.
    if (!crypto.subtle) return WebAssembly.validate(bytes);
    const digest = await crypto.subtle.digest("SHA-256", bytes);
    return btoa(String.fromCharCode(...new Uint8Array(digest))) === PDF_WORKER.wasmDigest;
  }

  /** Gives nothing if something else came, such as a network's sign-in page. @param {RequestCache} mode */
  async function downloadWasm(mode) {
    const reader = (await fetch(wasm, { cache: mode })).body?.getReader();
    // The server tells only of the compressed size, so the real one comes with the release.
    const bytes = new Uint8Array(PDF_WORKER.bytes);
    const percentage = () => Math.floor((100 * length) / bytes.length);
    let length = 0;
    for (let part; (part = (await reader?.read())?.value); ) {
      const before = percentage();
      if (length + part.length > bytes.length) return undefined;
      bytes.set(part, length);
      length += part.length;
      if (percentage() > before) postMessage(percentage());
    }
    return (await isTheWasm(bytes)) ? bytes : undefined;
  }

  /** @param {Response} script @param {Uint8Array<ArrayBuffer>} bytes */
  async function keep(script, bytes) {
    const loader = await fetch(location.href);
    // This file can't hold its own digest, but only it starts with the others'.
    if (!(await loader.clone().text()).startsWith(`const PDF_WORKER = ${JSON.stringify(PDF_WORKER)};`)) return;
    await Promise.all([cache?.put(location.href, loader), cache?.put(glue, script)]);
    await cache?.put(wasm, new Response(bytes));
  }

  /** Each second try goes past the browser's cache, which may hold a bad copy. */
  async function download() {
    postMessage(0);
    const integrity = `sha256-${PDF_WORKER.glueDigest}`;
    const script = await fetch(glue, { integrity }).catch(() => fetch(glue, { integrity, cache: "reload" }));
    const bytes = (await downloadWasm("default")) ?? (await downloadWasm("reload"));
    if (!bytes) throw new Error("This isn't the release's file.");
    // With no room to keep it, it still works this time.
    if (cache) await keep(script, bytes).catch(() => {});
    return bytes;
  }

  const kept = await cache?.match(wasm);
  const bytes = await (kept?.arrayBuffer() ?? download());
  importScripts(glue);
  await wasm_bindgen({ module_or_path: bytes });
})().catch(() => postMessage(null));
