// Practice for one, and each style of party to its podium.
import { expect, sums, test } from "./player.mjs";

const scoreboard = (page) => page.getByRole("list", { name: "Scoreboard" }).getByRole("listitem");

async function party(player, questions, style, teams = ["Owls", "Foxes"]) {
  await player.open(sums(questions));
  await player.choose("Party");
  await player.choose(style);
  for (const [index, name] of teams.entries()) {
    if (index > 1) await player.press("Add a team");
    await player.textbox(`Team ${index + 1}`).fill(name);
  }
}

test("retrying the missed asks just those, and leaves the best score", async ({ player }) => {
  await player.start(sums(3));
  await player.playSums(false, true, false);
  await player.press("Retry missed");
  await player.sees("Question 1 of 2");
  await player.playSums(true, true);
  await player.sees("Best: 1");
  await expect(player.button("Retry missed")).toHaveCount(0);
  await player.press("Play again");
  await player.sees("Question 1 of 3");
});

test("a missed question comes back in the round, and comes first on a later visit", async ({ player, page }) => {
  await player.start(sums(6), "Practice");
  await player.playSums(true, false, true, true, true);
  await page.reload();
  await expect(player.heading).toHaveText("What is 2 times ten?");
  await player.playSums(true, true);
  await player.sees("1 incorrect");
  await page.clock.setFixedTime(Date.now() + 2 * 86_400_000);
  await player.visit();
  await player.link("Sums").click();
  await player.sees("2 known 1 learning 0 new");
  await player.choose("Practice");
  await player.press("Start");
  await expect(player.heading).toHaveText("What is 2 times ten?");
  await page.goBack();
  await player.press("Reset progress", "Reset");
  await player.lacks("1 learning");
});

test("teams take turns, with undo, a reload and a corrected score", async ({ player, page }) => {
  await party(player, 5, "Take turns");
  await player.sees("1 question left over");
  await player.press("Start");
  await player.playSums(true, true);
  await player.press("Undo");
  await page.reload();
  await expect(scoreboard(page)).toHaveText(["Owls 1", "Foxes 0"]);
  await player.sees("Foxes to answer");
  await player.playSums(false, true, true);
  await expect(scoreboard(page)).toHaveText(["Owls 2 1st", "Foxes 1 2nd"]);
  await player.press("Correct a score", "One more for Foxes", "Done");
  await expect(scoreboard(page)).toHaveText(["Owls 2 1st", "Foxes 2 1st"]);
});

test("the first buzzer wins, a wrong answer locks out, and a held key doesn't count", async ({ player, page }) => {
  await party(player, 3, "Buzzers");
  await player.begin();
  await expect(player.options.first()).toBeDisabled();
  await page.keyboard.type("pq");
  await player.sees("Foxes to answer");
  await page.keyboard.type("2p");
  await player.sees("Foxes locked out");
  await page.keyboard.down("q");
  await page.keyboard.type("1\n");
  await page.keyboard.down("q");
  await player.sees("Buzz in!");
  await page.getByRole("button", { name: "Foxes" }).click();
  await player.playSums(true);
  await player.press("Pass", "Next");
  await player.sees("A tie: Owls, Foxes");
});

test("everyone answers, run from the keyboard, and eight teams fit a projector", async ({ player, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await party(player, 2, "Everyone answers", Array.from({ length: 8 }, (_, team) => `The Mighty Table ${team + 1}`));
  await player.begin();
  await page.keyboard.type("\nqn");
  await expect(player.status).toContainText("exactly 10");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(720);
  await page.keyboard.type("\n\nn\n");
  await player.sees("The winner: The Mighty Table 8");
  await expect(scoreboard(page).nth(1)).toHaveText("The Mighty Table 1 1 2nd");
});

test("Enter goes on after a click on a tick, closes the corrections, and quick presses there all count", async ({ player, page }) => {
  await party(player, 2, "Everyone answers");
  await player.begin();
  await player.press("Reveal the answer", "Owls");
  await page.getByRole("button", { name: "Half" }).last().click();
  await page.keyboard.press("Enter");
  await expect(player.heading).toHaveText("What is 2 times ten?");
  await page.keyboard.type("t");
  await player.button("Done").waitFor();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  await player.press("Correct a score");
  await player.button("One more for Foxes").click({ clickCount: 3 });
  await player.press("Done");
  await expect(scoreboard(page)).toHaveText(["Owls 1", "Foxes 3.5"]);
});

test("a retry keeps the teams and their scores, and playing again keeps the standings", async ({ player, page }) => {
  await party(player, 2, "Take turns");
  await player.begin();
  await player.playSums(true, false);
  await player.press("Retry missed");
  await expect(scoreboard(page)).toHaveText(["Owls 1", "Foxes 0"]);
  await player.playSums(true);
  await player.press("Play again");
  await expect(scoreboard(page)).toHaveText(["Owls 0", "Foxes 0"]);
  await player.goHome();
  await expect(player.link("Standings")).toHaveCount(2);
});

test("buzzer keys go by their place, and the letters around them do nothing", async ({ player, page }) => {
  await party(player, 2, "Buzzers");
  await player.begin();
  await page.keyboard.type("s");
  await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "a", code: "KeyQ" })));
  await page.keyboard.type("as");
  await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "r", code: "KeyS" })));
  await player.sees("Owls to answer");
  await expect(player.status).toBeEmpty();
});

test("a browser with no full screen has no button for it", async ({ player, page }) => {
  await player.start(sums(2), "Party");
  await expect(player.button("Full screen")).toBeVisible();
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  await page.reload();
  await player.button("Undo").waitFor();
  await expect(player.button("Full screen")).toHaveCount(0);
});

for (const [width, height] of [[320, 568], [667, 375], [1280, 720]]) {
  test.describe(`buzzers at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test("eight pads are in view with whole words, a tap only buzzes, and a double tap on Next doesn't", async ({ player, page }) => {
      const teams = ["Brainstormers", "The Very Long Winded Know Alls", ..."CDEFGH".split("").map((letter) => `Table ${letter}`)];
      await party(player, 2, "Buzzers", teams);
      await player.begin();
      const pad = (name) => page.getByRole("button", { name });
      for (const name of teams) await expect(pad(name)).toBeInViewport({ ratio: 1 });
      const linesOfWord = (element) => {
        const range = document.createRange();
        range.selectNodeContents(element);
        return range.getClientRects().length;
      };
      const hasWholeWords = async () => {
        await player.sees("Brainstormers");
        for (const word of await page.getByText("Brainstormers", { exact: true }).all()) expect(await word.evaluate(linesOfWord)).toBe(1);
      };
      await hasWholeWords();
      // Playwright scrolls the page when it has to try a tap again, and the pads are disabled at first.
      await expect(pad(teams[1])).toBeEnabled();
      const before = await pad(teams[1]).boundingBox();
      await pad(teams[1]).tap();
      await player.sees("to answer");
      await expect(player.status).toBeEmpty();
      expect(await pad(teams[1]).boundingBox()).toEqual(before);

      await player.pickSum(true);
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await player.button("Next").tap();
      await pad(teams[7]).tap({ force: true });
      await player.sees("Buzz in!");
      await page.clock.resume();
      await pad(teams[7]).tap();
      await player.sees("Table H to answer");
      await player.press("Pass", "Next");
      await player.sees("The winner");
      await hasWholeWords();
    });
  });
}
