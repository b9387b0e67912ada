// Downloads the PDF worker's WebAssembly, keeps it for use offline, and starts it. The finishing step puts PDF_WORKER
// above this line. Until the worker announces itself, the page is sent the percentage so far, or null after a failure.
(async () => {
  const [glue, wasm] = ["pdf-worker.js", "pdf-worker_bg.wasm"];
  // The release's own cache, as the service worker names it. That one may not be running yet, so it can't do this.
  const name = `trivia-challenge:${new URL("..", location.href)}:${PDF_WORKER.release}`;
  const cache = PDF_WORKER.isKept ? await self.caches?.open(name).catch(() => undefined) : undefined;

  async function download() {
    postMessage(0);
    const reader = (await fetch(wasm)).body?.getReader();
    // The server tells only of the compressed size, so the real one comes with the release.
    const bytes = new Uint8Array(PDF_WORKER.bytes);
    const percentage = () => Math.floor((100 * length) / bytes.length);
    let length = 0;
    for (let part; (part = (await reader?.read())?.value); ) {
      const before = percentage();
      bytes.set(part, length);
      length += part.length;
      if (percentage() > before) postMessage(percentage());
    }
    if (length < bytes.length) throw new Error("This isn't the whole file.");
    // With no room to keep it, it still works this time.
    await cache?.addAll([location.href, glue]).then(() => cache.put(wasm, new Response(bytes))).catch(() => {});
    return bytes;
  }

  importScripts(glue);
  const kept = await cache?.match(wasm);
  await wasm_bindgen({ module_or_path: await (kept?.arrayBuffer() ?? download()) });
})().catch(() => postMessage(null));
