// What the built site says about itself. Tests ask this rather than name an episode, so a fork may replace them all.
import { createHash } from "node:crypto";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { DIST } from "./server.mjs";

const page = readFileSync(`${DIST}/index.html`, "utf8");
const data = (id) => JSON.parse(page.match(new RegExp(`<script id="${id}"[^>]*>(.*?)</script>`, "s"))[1]);
export const release = data("release");
/** The paths of each part's files. */
export const parts = Object.fromEntries(Object.entries(data("parts")).map(([name, files]) => [name, files.map((file) => `${release.folder}/${file}`)]));
export const bundled = (id) => JSON.parse(readFileSync(`${DIST}/${release.folder}/episodes/${id}.json`, "utf8"));

/** The gzipped size of each file that a visitor fetches before a first question. The styles, start-up script and first episodes are in the page. */
export function firstDownload(episode) {
  const files = ["index.html", `${release.folder}/app.js`, `${release.folder}/app_bg.wasm`, "icon.svg", "manifest.webmanifest"];
  if (episode && !page.includes(`id="episodes/${episode}.json"`)) files.push(`${release.folder}/episodes/${episode}.json`);
  return Object.fromEntries(files.map((file) => [file, gzipSync(readFileSync(`${DIST}/${file}`)).length]));
}

/** What the service worker of the site in `folder` keeps. */
export const manifestOf = (folder) => JSON.parse(readFileSync(`${folder}/service-worker.js`, "utf8").match(/^const MANIFEST = (.*);/)[1]);

/** Copies the site into `folder` as a release called `name`, and gives `folder`. */
export function copyAsRelease(name, folder) {
  const edit = (path, change) => writeFileSync(`${folder}/${path}`, change(readFileSync(`${folder}/${path}`, "utf8")));
  cpSync(DIST, folder, { recursive: true });
  renameSync(`${folder}/${release.folder}`, `${folder}/${name}`);
  for (const path of ["index.html", "service-worker.js", `${name}/pdf-worker-loader.js`]) edit(path, (text) => text.replaceAll(release.folder, name));
  const manifest = manifestOf(folder);
  const digest = (path) => createHash("sha256").update(readFileSync(`${folder}/${path}`)).digest("base64");
  manifest.files["./"] = digest("index.html");
  manifest.pdfFiles[`${name}/pdf-worker-loader.js`] = digest(`${name}/pdf-worker-loader.js`);
  edit("service-worker.js", (text) => text.replace(/.*/, `const MANIFEST = ${JSON.stringify(manifest)};`));
  return folder;
}
