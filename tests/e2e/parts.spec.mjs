// The parts of the game that are downloaded after its first screen.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, sums, test } from "./player.mjs";
import { parts, release } from "./release.mjs";
import { DIST } from "./server.mjs";

// The service worker would fetch the parts too, and serve them.
test.use({ serviceWorkers: "block" });

test("every part but maths comes unasked after the first screen", async ({ player, site }) => {
  await player.visit();
  const unasked = Object.entries(parts).flatMap(([name, files]) => (name === "maths" ? [] : files));
  const missing = () => unasked.filter((file) => !site.requests.some((path) => path.endsWith(file)));
  await expect.poll(missing).toEqual([]);
});

for (const [failure, setting] of [["fails to download", "refuses"], ["comes as a sign-in page", "intercepts"]]) {
  test(`a part that ${failure} says so, and can be tried again without a reload`, async ({ player, page, site }) => {
    site[setting] = (path) => path.endsWith("split_authoring.wasm");
    await player.open(sums(2));
    await page.evaluate(() => (window.stillHere = true));
    await player.press("Share");
    await expect(player.alert.getByRole("button", { name: "Try again" })).toBeVisible();

    site[setting] = () => false;
    await player.press("Try again");
    await expect(player.heading).toHaveText("Share “Sums”");
    await expect(player.alert).toHaveCount(0);
    expect(await page.evaluate(() => window.stillHere)).toBe(true);
  });
}

test("a downloaded game has the parts for playing inside it, and not those for sharing", async ({ player, page }, info) => {
  const template = readFileSync(`${DIST}/${release.folder}/game.html`, "utf8");
  expect(template).toContain('id="split_stages.wasm"');
  expect(template).not.toContain('id="split_authoring.wasm"');
  writeFileSync(info.outputPath("game.html"), template.replace(/<script id="episode"[^>]*>/, (tag) => tag + sums(2)));

  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(info.outputPath("game.html")).href);
  await player.choose("Practice");
  await player.press("Start");
  await player.pickSum(true);
  await expect(player.status).toContainText("Right!");
  expect(requests).toHaveLength(1);
});
