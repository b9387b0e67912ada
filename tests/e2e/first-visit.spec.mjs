// The way to a first question: a home screen that works before the game has come, and a question before its rules have.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, fixture, sums, test } from "./player.mjs";
import { bundled, firstDownload, parts, release } from "./release.mjs";
import { DIST } from "./server.mjs";

// The service worker would fetch the files too, and serve them.
test.use({ serviceWorkers: "block" });

/** Holds back the files that match, until the function that this gives is called. */
async function hold(page, files) {
  let letGo;
  const released = new Promise((resolve) => (letGo = resolve));
  await page.route(files, (route) => released.then(() => route.continue()));
  return letGo;
}

async function arriveEarly({ page, url, heading }) {
  const letGo = await hold(page, "**/app_bg.wasm");
  await page.goto(url, { waitUntil: "domcontentloaded" });
  await expect(page.locator("#quiz-file")).toBeAttached();
  await expect(heading).toBeVisible();
  return letGo;
}

const backup = { name: "backup.json", mimeType: "application/json", buffer: fixture("released/1/backup.json") };
const EARLY = {
  "a dropped file": [(player) => player.drop("early.json", sums(3)), "3 questions"],
  "a picked file": [({ page }) => page.locator("input[type=file]").first().setInputFiles({ ...backup, buffer: Buffer.from(sums(3)) }), "3 questions"],
  "a press of Paste": [({ page }) => page.getByRole("button", { name: "Paste" }).click(), "Cancel"],
  "a click on New episode": [(player) => player.link("New episode").click(), "Add a question"],
  "a backup to restore": [(player) => Promise.all([player.page.waitForEvent("filechooser"), player.press("Restore")]).then(([chooser]) => chooser.setFiles(backup)), /episodes? restored/],
};
for (const [what, [act, outcome]] of Object.entries(EARLY)) {
  test(`${what} before the game has come isn't lost`, async ({ player }) => {
    const letGo = await arriveEarly(player);
    await act(player);
    await player.sees("Loading…");
    letGo();
    await player.sees(outcome);
  });
}

test("a file that waits for its part says so, and Paste doesn't open over the next screen", async ({ player, page }) => {
  const letGo = await hold(page, (url) => parts.files.some((file) => url.pathname.endsWith(file)));
  await player.visit();
  await page.getByRole("button", { name: "Paste" }).click();
  await expect(page.locator(".messages")).toHaveText("Loading…");
  await page.locator(".card").first().click();
  await player.drop("early.json", sums(3));
  letGo();
  await player.sees("3 questions");
  await expect(page.locator("dialog[open]")).toHaveCount(0);
  await expect(page.locator(".messages")).not.toContainText("Loading…");
});

for (const [locale, colorScheme] of [["en", "light"], ["hi", "dark"], ["es", "light"]]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale, colorScheme, viewport: { width: 320, height: 568 } });
    test("the home screen that the build made is the live one, and the focus and the scroll stay", async ({ player, page }) => {
      // Any record has the live screen draw its own cards.
      await page.addInitScript(() => (localStorage[`trivia-challenge@${location.pathname}:unknown:`] = ""));
      const letGo = await arriveEarly(player);
      await expect(page.locator("html")).toHaveAttribute("lang", locale);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      await page.locator("#paste-text").focus();
      await page.evaluate(() => scrollTo(0, 120));
      const seen = () => page.evaluate(() => [scrollY, ...[...document.querySelectorAll("#app :is(h1, h2, .card, #back-up)")].map((it) => [it.textContent, it.href, it.getBoundingClientRect().toJSON()])]);
      const before = await seen();
      letGo();
      await expect(page.locator("[data-piece=bundled]")).toHaveCount(0);
      await expect.poll(seen).toEqual(before);
      await expect(page.locator("#paste-text")).toBeFocused();
    });
  });
}

test("the site and the downloaded game carry their crates' licences", async ({ player, page }) => {
  await player.visit();
  // In a tab of its own, since leaving the page would lose what isn't saved.
  const [notices] = await Promise.all([page.waitForEvent("popup"), player.link("Licences").click()]);
  for (const words of [/^leptos \d.*copyright/m, /^lopdf \d/m, /^encoding_rs \d/m, /Copyright \d.* Adobe/, /Permission is hereby granted/]) {
    expect(await notices.locator("pre").textContent()).toMatch(words);
  }
  const [, inGame] = readFileSync(`${DIST}/${release.folder}/game.html`, "utf8").split('<template id="licences">');
  expect([/^leptos \d/m.test(inGame), /^lopdf \d/m.test(inGame)]).toEqual([true, false]);
});

const isPlain = ({ kind, media, option_media }) => !kind && !media && !option_media;
for (const { id } of release.episodes.slice(0, 1).filter(({ id, mode }) => mode === "classic" && isPlain(bundled(id).questions[0]))) {
  const [first] = bundled(id).questions;
  const isPart = (url) => parts.game.some((file) => url.pathname.endsWith(file));
  const reachQuestion = async (player) => {
    const letGameGo = await arriveEarly(player);
    await player.page.locator(`a[href="#/episode/${id}"]`).click();
    letGameGo();
    await player.begin();
  };

  test("a first visit reaches a question having fetched only what the budget counts, and each file once", async ({ player, page, site }) => {
    // No timer runs, so this is what has been fetched in the moment that the question shows.
    await page.addInitScript(() => (window.setTimeout = () => 0));
    await reachQuestion(player);
    const counted = Object.keys(firstDownload(id));
    const fetched = site.requests.map((path) => path.slice(new URL(site.url).pathname.length) || "index.html");
    expect(fetched.filter((path) => !counted.includes(path))).toEqual([]);
    expect(fetched.filter((path) => /app(_bg)?\.\w+$/.test(path))).toHaveLength(2);
  });

  for (const how of ["a click", "a key"]) {
    test(`an answer by ${how} before the rules have come counts, and is saved`, async ({ player, page }) => {
      const letGo = await hold(page, isPart);
      await reachQuestion(player);
      await expect(page).toHaveURL(/#\/start\//);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      const right = (await page.locator(".option .words").allTextContents()).indexOf(first.answer);
      await (how === "a key" ? page.keyboard.press(String(right + 1)) : player.options.nth(right).click());
      await expect(player.options.first()).toBeDisabled();
      await expect(player.options.nth(right)).toHaveCSS("background-color", "rgb(255, 203, 61)");
      await expect(player.options.nth(right).locator(".key")).toHaveCSS("color", "rgb(255, 255, 255)");
      letGo();
      await expect(player.status).toContainText("Right!");
      await page.reload();
      await player.sees("Score: 1");
    });
  }

  test("a reload before the rules have come returns to the question, and a failed download can be tried again", async ({ player, page, site }) => {
    site.refuses = (path) => parts.game.includes(path);
    await reachQuestion(player);
    await page.reload();
    await player.pick(first.answer);
    await expect(player.alert).toBeVisible();
    site.refuses = () => false;
    await player.press("Try again");
    await expect(player.status).toContainText("Right!");
  });

  test("the focus and the scroll stay when the rules come", async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 300 });
    const letGo = await hold(page, isPart);
    await reachQuestion(player);
    await player.options.last().focus();
    const top = await page.evaluate(() => scrollY);
    expect(top).toBeGreaterThan(0);
    letGo();
    await expect(page).toHaveURL(/#\/play\//);
    await expect(player.options.last()).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(top);
  });

  test("the address of a start never replaces a game in progress", async ({ player, page }) => {
    await reachQuestion(player);
    await player.pick(first.answer);
    await player.sees("Score: 1");
    await page.goto(`${player.url}#/start/${id}`);
    await expect(page).toHaveURL(/#\/play\//);
    await player.sees("Score: 1");
  });
}
