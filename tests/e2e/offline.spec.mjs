// The site under a sub-path with its server gone, across a new release, behind a sign-in page, and with its cache lost.
import { writeFileSync } from "node:fs";
import { lookForRelease, reloadUntilQuiet, replaceWorker } from "./handover.mjs";
import { expect, fixture, sums, test } from "./player.mjs";
import { copyAsRelease, manifestOf, release } from "./release.mjs";
import { DIST, SIGN_IN_PAGE } from "./server.mjs";

const WASM = `${release.folder}/app_bg.wasm`;
const EVERY_FILE = Object.keys(manifestOf(DIST).files);
/** Nothing but the service worker asks for this before a player does. */
const GAME_FILE = `${release.folder}/game.html`;

/** What the page asks before it says "Ready offline". */
const isKept = (page, folder = release.folder) => page.evaluate((folder) => window.keepOffline(folder).then(() => true, () => false), folder);

/** The paths of the files that the site's caches hold with this text. */
const keptWith = (page, text) =>
  page.evaluate(async (text) => {
    const paths = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) if ((await (await cache.match(request)).text()).includes(text)) paths.push(request.url);
    }
    return paths.map((url) => url.slice(new URL(".", location.href).href.length) || "./").sort();
  }, text);

const loseCaches = (page) => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

async function playsWithTheServerGone(player, site) {
  await (await player.page.context().newCDPSession(player.page)).send("Network.clearBrowserCache");
  site.stop();
  await player.page.reload();
  await player.sees("Ready offline");
  await player.start(sums(1));
  await player.playSums(true);
  await player.sees("1 correct");
}

test("after one visit, everything works with the server gone", async ({ player, page, site, context }) => {
  await player.visit();
  await player.sees("Ready offline");
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await browser.send("Network.clearBrowserCache");
  site.stop();
  await page.reload();
  for (const { id, title } of release.episodes) {
    await page.locator(`a[href="#/episode/${id}"]`).click();
    await expect(player.heading).toHaveText(title);
    await player.goHome();
  }
  await player.start(sums(1));
  await player.playSums(true);
  await player.sees("1 correct");
});

test("a new release leaves an open game alone, and the game resumes in it", async ({ player, page, site }, info) => {
  await player.visit();
  await player.sees("Ready offline");
  await player.drop("sums.json", sums(3));
  await player.begin();
  await player.playSums(true);
  await page.evaluate(() => caches.open("another-site").then(() => (window.stillHere = true)));

  site.folder = copyAsRelease("next-release", info.outputPath("next"));
  await replaceWorker(page, lookForRelease);
  await player.playSums(true);
  expect(await page.evaluate(() => window.stillHere)).toBe(true);
  expect(await page.evaluate((path) => fetch(path, { cache: "no-store" }).then(({ ok }) => ok), `${release.folder}/worker_bg.wasm`)).toBe(true);

  await page.reload();
  await player.sees("Score: 2");
  await expect(player.heading).toHaveText("What is 3 times ten?");
  expect(await page.locator("#release").textContent()).toContain("next-release");
  expect(await page.evaluate(() => caches.has("another-site"))).toBe(true);
});

test("a visit while a new release is on its way is ready offline, and doesn't hold that release up", async ({ player, page, site }, info) => {
  await player.visit();
  await player.sees("Ready offline");
  site.folder = copyAsRelease("next-release", info.outputPath("next"));
  const finish = site.holdHalfOf("next-release/game.html");
  await lookForRelease(page);
  await page.reload();
  await player.sees("Ready offline");

  await replaceWorker(page, finish);
  await page.reload();
  expect(await page.locator("#release").textContent()).toContain("next-release");
});

for (const path of [WASM, "index.html", "icon.svg"]) {
  test(`a sign-in page in place of ${path.split("/").pop()} isn't kept, and the next visit gets past the browser's copy of it`, async ({ player, page, site }) => {
    site.refuses = (asked) => asked === "service-worker.js";
    await player.visit();
    site.intercepts = (asked) => asked === path;
    await page.evaluate((path) => fetch(path.replace("index.html", "./"), { cache: "reload" }).then((response) => response.text()), path);
    site.refuses = () => false;
    expect(await isKept(page)).toBe(false);
    expect(await keptWith(page, SIGN_IN_PAGE)).toEqual([]);
    await player.lacks("Ready offline");

    site.intercepts = () => false;
    await expect.poll(() => isKept(page)).toBe(true);
    expect(await keptWith(page, SIGN_IN_PAGE)).toEqual([]);
    await playsWithTheServerGone(player, site);
  });
}

test("the game starts although the browser's cache has a sign-in page for its WebAssembly", async ({ player, page, site }) => {
  site.intercepts = (path) => path === WASM;
  await page.goto(player.url);
  await expect(player.alert).toContainText("couldn't be loaded");
  site.intercepts = () => false;
  await player.press("Reload");
  await player.sees("Ready offline");
});

/** The site as it was first published: its service worker checked nothing, and answered no page. */
function firstRelease(folder) {
  const { release, files, pdfFiles } = manifestOf(copyAsRelease("first-release", folder));
  const manifest = { release, files: Object.keys(files).filter((path) => path !== "./"), pdfFiles: Object.keys(pdfFiles) };
  writeFileSync(`${folder}/service-worker.js`, `const MANIFEST = ${JSON.stringify(manifest)};\n${fixture("first-service-worker.js")}`);
  return folder;
}

const installWorker = (page) =>
  page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await navigator.serviceWorker.register("service-worker.js");
    if (!navigator.serviceWorker.controller) await changed;
  });

test("a game that the first release's worker broke by keeping a sign-in page gets well", async ({ player, page, site }, info) => {
  site.folder = firstRelease(info.outputPath("first"));
  site.intercepts = (path) => path.endsWith("app_bg.wasm");
  await page.goto(player.url);
  await installWorker(page);
  site.intercepts = () => false;
  expect(await keptWith(page, SIGN_IN_PAGE)).toEqual(["first-release/app_bg.wasm"]);

  // The broken page can do nothing, but a visit makes the browser look for a new worker.
  site.folder = DIST;
  const finish = site.holdHalfOf(GAME_FILE);
  await page.reload();
  await expect(player.alert).toContainText("couldn't be loaded");
  await replaceWorker(page, finish);
  await player.press("Reload");
  await player.sees("Ready offline");
  await playsWithTheServerGone(player, site);
});

const LOSSES = {
  "the whole cache is lost": loseCaches,
  "one file is lost and another spoiled": (page) =>
    page.evaluate(async ([lost, spoiled, text]) => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.delete(lost);
      await cache.put(spoiled, new Response(text));
    }, [GAME_FILE, "icon-512.png", SIGN_IN_PAGE]),
};
for (const [loss, lose] of Object.entries(LOSSES)) {
  test(`when ${loss}, "Ready offline" waits until all is back`, async ({ player, page, site, context }) => {
    await player.visit();
    await player.sees("Ready offline");
    await lose(page);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    site.refuses = (path) => path === GAME_FILE;
    site.requests.length = 0;
    await page.reload();
    await expect.poll(() => site.requests.some((path) => path.endsWith(GAME_FILE))).toBe(true);
    expect(await isKept(page)).toBe(false);
    await player.lacks("Ready offline");

    site.refuses = () => false;
    await page.reload();
    await player.sees("Ready offline");
    expect(await keptWith(page, "")).toEqual(EVERY_FILE.toSorted());
    expect(await keptWith(page, SIGN_IN_PAGE)).toEqual([]);
    await playsWithTheServerGone(player, site);
  });
}

test("a page that is newer than its worker is ready only once its own release is kept", async ({ player, page, site, context }, info) => {
  await player.visit();
  await player.sees("Ready offline");
  await loseCaches(page);
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  site.folder = copyAsRelease("next-release", info.outputPath("next"));
  site.refuses = (path) => path === "next-release/game.html";
  await page.reload();
  expect(await page.locator("#release").textContent()).toContain("next-release");
  expect(await isKept(page, "next-release")).toBe(false);

  const finish = site.holdHalfOf("next-release/game.html");
  site.refuses = () => false;
  await reloadUntilQuiet(page);
  await player.lacks("Ready offline");
  await replaceWorker(page, finish);
  await player.sees("Ready offline");
  await playsWithTheServerGone(player, site);
});
