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
