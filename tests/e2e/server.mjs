// A static server on loopback that behaves like GitHub Pages: a sub-path, gzip, and no headers of ours.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".txt": "text/plain", ".svg": "image/svg+xml" };
const zipped = new Map();

export const SIGN_IN_PAGE = "<!doctype html><title>Hotel</title><h1>Sign in to use this network</h1>";

/**
 * These can be changed while it runs: `site.folder`, as a deploy does; `site.refuses`, which picks the paths that fail;
 * and `site.intercepts`, which picks those that get a network's sign-in page instead.
 */
export async function serve(folder = DIST, base = "/some/fork/") {
  const site = { folder, requests: [], refuses: () => false, intercepts: () => false };
  const [held, bases] = [new Map(), [base]];
  /** Stalls the next download of a file halfway, until the function that this returns is called. */
  const holdHalfOf = (path) => {
    let finish;
    held.set(base + path, new Promise((resolve) => (finish = resolve)));
    return finish;
  };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    site.requests.push(pathname);
    const own = bases.find((one) => pathname.startsWith(one));
    const path = pathname.slice(own?.length) || "index.html";
    if (site.refuses(path)) return response.writeHead(503).end();
    if (site.intercepts(path)) return response.writeHead(200, { "content-type": "text/html", "cache-control": "max-age=600" }).end(SIGN_IN_PAGE);
    const file = join(site.folder, path);
    try {
      if (!own) throw new Error("outside the site");
      if (!zipped.has(file)) zipped.set(file, gzipSync(await readFile(file)));
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "content-encoding": "gzip", "cache-control": "max-age=600" });
      const [body, hold] = [zipped.get(file), held.get(pathname)];
      if (!held.delete(pathname)) return response.end(body);
      response.write(body.subarray(0, body.length >> 1));
      if ((await hold)?.cutShort) response.destroy();
      else response.end(body.subarray(body.length >> 1));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  const origin = `http://127.0.0.1:${server.address().port}`;
  /** Serves the same site under another path too, and gives its address. */
  const addCopy = (path) => origin + bases[bases.push(path) - 1];
  return Object.assign(site, { url: origin + base, stop, holdHalfOf, addCopy });
}
