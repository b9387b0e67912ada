// Crorepati from the first rung to each way that it can end.
import { expect, sums, test } from "./player.mjs";

async function answer(player, ...rights) {
  for (const right of rights) {
    await player.pickSum(right);
    await player.press("Lock in", "Next");
  }
}

async function climb(player, rungs) {
  await player.start(sums(15), "Crorepati");
  await answer(player, ...Array(rungs).fill(true));
}

test("a game is won, with no lifeline on the last question", async ({ player }) => {
  await climb(player, 14);
  await expect(player.button("50-50")).toBeDisabled();
  await player.sees("Not on the last question");
  await answer(player, true);
  await player.sees("You take home ₹1,00,00,000");
  await player.sees("Best: ₹1,00,00,000");
});

for (const [safe, minimum] of [[5, "₹10,000"], [10, "₹3,20,000"]]) {
  test(`a wrong answer above rung ${safe} pays ${minimum}`, async ({ player }) => {
    await climb(player, safe - 1);
    await player.pickSum(true);
    await player.press("Lock in");
    await expect(player.status).toContainText("Safe level");
    await player.press("Next");
    await answer(player, true);
    await player.sees(`A wrong answer pays ${minimum}`);
    await answer(player, false);
    await player.sees(`You take home ${minimum}`);
  });
}

test("quitting by button pays what was won", async ({ player }) => {
  await climb(player, 7);
  await player.press("Quit", "Take the money");
  await player.sees("You take home ₹40,000");
});

test("typing QuIt and one Enter walks away", async ({ player, page }) => {
  await climb(player, 2);
  await player.pickSum(false);
  await page.keyboard.type("QuIt\n");
  await player.sees("You take home ₹2,000");
});

test("typing lifeline removes two options for good, and with nothing chosen its Enter locks nothing in", async ({ player, page }) => {
  await climb(player, 0);
  await page.keyboard.type("Lifeline\n");
  const left = player.options.and(page.locator(":enabled"));
  await expect(left).toHaveCount(2);
  await expect(player.status).toBeEmpty();
  const before = await left.allTextContents();
  await page.reload();
  await expect(left).toHaveText(before);
  await player.sees("Already used");
  await page.keyboard.type("a\n");
  await expect(player.status).toContainText("Right!");
});

test("one Enter locks in after a stray letter or after lifeline", async ({ player, page }) => {
  await climb(player, 0);
  for (const typed of ["x", "lifeline"]) {
    await player.pickSum(true);
    await page.keyboard.type(`${typed}\n`);
    await expect(player.status).toContainText("Right!");
    await player.press("Next");
  }
});

test("a lost game shows no stakes, and hides no earlier best", async ({ player }) => {
  await player.start(sums(5));
  await player.playSums(true, true, true, true, true);
  await player.start(sums(5), "Crorepati");
  await player.pickSum(false);
  await player.press("Lock in");
  await expect(player.status).toContainText("Wrong");
  await player.lacks(/pays/);
  await player.press("Next", "Retry missed");
  await player.playSums(true);
  await player.sees("Best: 5");
  await player.goHome();
  await expect(player.link("Sums")).toContainText("Best: 5 of 5");
});

test("the verdict waits a moment, and a reload can't unlock the answer", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  await climb(player, 0);
  await page.clock.pauseAt(3_600_000);
  await player.pickSum(false);
  await player.press("Lock in");
  await expect(player.button("Locked…")).toBeDisabled();
  await expect(player.status).toBeEmpty();
  await page.reload();
  await expect(player.status).toContainText("Wrong");
});

test("an episode can name the mode, and the audience can be asked in pounds, with sound", async ({ player, page }) => {
  await page.addInitScript(() => (OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.sounded = true)));
  await player.open(sums(8, { mode: "crorepati" }));
  await player.sees("8 rungs");
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Currency").selectOption("£ Pounds");
  await page.getByLabel("Audience poll").check();
  await player.press("Start", "Ask the audience");
  await player.sees("simulated");
  await answer(player, true);
  await player.sees("Walking away pays £100");
  expect(await page.evaluate(() => window.sounded)).toBeUndefined();
  await player.press("Turn sound on");
  expect(await page.evaluate(() => window.sounded)).toBe(true);
});
