// Handing an episode on: by link and QR code, as a game in one file, as other files, and on paper.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, Player, sums, test } from "./player.mjs";
import { bundled, release } from "./release.mjs";

async function linkOf(player, episode) {
  await player.open(episode);
  await player.press("Share");
  return player.textbox("Link").inputValue();
}

test("a link opens in a fresh profile with no worker, and its QR code reads back", async ({ player, page, browser }) => {
  const link = await linkOf(player, sums(12));
  const code = page.getByRole("img", { name: "QR code" });
  // Unlike a phone's decoder, this one needs a whole number of pixels to each square.
  await code.evaluate((svg) => (svg.style.width = `${svg.viewBox.baseVal.width * 4}px`));
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(link);

  const context = await browser.newContext();
  await context.route("**/worker*", (route) => route.abort());
  const receiver = new Player(await context.newPage(), link);
  await receiver.visit();
  await receiver.sees("12 questions");
  await receiver.press("Start");
  await receiver.playSums(true);
  await context.close();
});

test("a link that was cut short says so, and a long one gets a warning", async ({ player, page }) => {
  const link = await linkOf(player, sums(600));
  await player.sees("too long for some chat apps");
  await page.goto(link.slice(0, -40));
  await expect(player.alert).toContainText("cut short");
  await expect(player.button("Start")).toHaveCount(0);
});

for (const { id } of release.episodes.filter(({ id }) => id === "the-office")) {
  test("The Office has a short link, and a copy of it fits in 2,000 characters", async ({ player }) => {
    expect((await linkOf(player, JSON.stringify(bundled(id)))).length).toBeLessThan(2000);
    await player.visit(`#/share/${id}`);
    await expect(player.textbox("Link")).toHaveValue(`${player.url}#/episode/${id}`);
  });
}

test("the game is downloaded offline, and plays from a file with no requests", async ({ player, page, site }, info) => {
  const title = "</script><!--<script>alert(1)</script>";
  await player.visit();
  await player.sees("Ready offline");
  site.stop();
  await linkOf(player, sums(2, { title }));
  const [download] = await Promise.all([page.waitForEvent("download"), player.press("Download game")]);
  await download.saveAs(info.outputPath("game.html"));

  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(info.outputPath("game.html")).href);
  await expect(player.heading).toHaveText(title);
  await expect(player.button("Edit").or(player.button("Share"))).toHaveCount(0);
  await player.press("Start");
  await player.playSums(true, false);
  await player.sees("1 correct");
  await player.drop("quiz.pdf", "%PDF-1.7");
  await expect(player.alert).toContainText("This file plays only its own episode.");
  expect(requests).toHaveLength(1);
  await player.press("Play again");
  await page.reload();
  await player.sees("Question 1 of 2");
});

test("each format downloads, and both sheets print", async ({ player, page }) => {
  await page.addInitScript(() => (window.print = () => {}));
  await linkOf(player, sums(3));
  for (const [label, extension] of [["JSON", "json"], ["Text", "txt"], ["CSV", "csv"], ["Moodle GIFT", "gift"]]) {
    const [download] = await Promise.all([page.waitForEvent("download"), player.press(label)]);
    expect(download.suggestedFilename()).toBe(`Sums.${extension}`);
    expect(readFileSync(await download.path(), "utf8")).toContain("What is 3 times ten?");
  }
  for (const [label, shown, hidden] of [["Print questions", "What is 3 times ten?", "Add a nought."], ["Print answer key", "C. exactly 30", "too few"]]) {
    await page.emulateMedia({ media: "screen" });
    await player.press(label);
    await page.emulateMedia({ media: "print" });
    await player.sees(shown);
    await player.lacks(hidden);
  }
});
