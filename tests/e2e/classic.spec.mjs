// Opening a file and playing it in the classic mode.
import { expect, fixture, sums, test } from "./player.mjs";

test("a dropped text file plays to the end", async ({ player }) => {
  await player.open(fixture("formats/blocks/classroom.txt"), "sky.txt");
  await expect(player.heading).toHaveText("Night Sky");
  await player.sees("3 questions");
  await player.textbox("Your name").fill("Owl");
  await player.sees("Welcome, Owl!");
  await player.press("Start");
  await player.pick("Mercury");
  await expect(player.status).toContainText(/Right!.*88 days/);
  await player.sees("Score: 1");
  await player.press("Next");
  await player.pick("Mars");
  await expect(player.status).toContainText(/Wrong.*Saturn.*mostly ice/);
  await player.sees("Score: 1");
  await player.press("Next");
  await player.page.keyboard.press("c");
  await player.sees("Score: 2");
  await player.page.keyboard.press("Enter");
  for (const text of ["That was the last question!", "2 correct", "1 incorrect", "Best: 2", "You said: Mars"]) await player.sees(text);
  await player.link("Home").click();
  await player.page.reload();
  await player.link("Night Sky 3 questions").click();
  await player.sees("Welcome, Owl!");
});

test("a dropped JSON file keeps its best score across a reload", async ({ player }) => {
  await player.start(sums(2));
  await player.playSums(true, true);
  await player.sees("A new record!");
  await player.page.reload();
  await player.press("Play again");
  await player.playSums(false, true);
  await player.sees("Best: 2");
  await player.lacks("A new record!");
});

test("pasted text and a picked file open", async ({ player, page }) => {
  await player.visit();
  await player.press("Paste text");
  await player.textbox("Quiz text").fill("Is ice cold?\n*Yes\nNo");
  await player.press("Open");
  await player.sees("1 question");
  await player.goHome();
  await page.locator("input[type=file]").first().setInputFiles({ name: "odd.name", mimeType: "a/b", buffer: Buffer.from(sums(3)) });
  await player.sees("3 questions");
});

test("a reload returns to the verdict, and Back loses nothing", async ({ player, page }) => {
  await player.start(sums(3));
  await player.playSums(true);
  await player.pickSum(false);
  await page.reload();
  await expect(player.status).toContainText("Wrong");
  await expect(player.options.first()).toBeDisabled();
  await page.goBack();
  await player.link("Continue").click();
  await player.sees("Score: 1");
  await expect(player.heading).toHaveText("What is 2 times ten?");
});

test("an abandoned game leaves the bare address to the home screen, and can be discarded", async ({ player }) => {
  await player.start(sums(3));
  await player.playSums(true);
  await player.visit();
  await player.sees("Drop a quiz file here");
  await player.press("Discard");
  await player.lacks("In progress");
  await player.press("Undo");
  await player.link("Continue").click();
  await player.sees("Score: 1");
});

test("the timer stands still in a hidden tab, and the options are remembered", async ({ player, page }) => {
  await page.clock.install({ time: 0 });
  await player.open(sums(6));
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Timer").selectOption("10 seconds");
  await page.clock.pauseAt(3_600_000);
  await player.begin();
  for (const [value, left] of [[true, "10 s"], [false, "6 s"]]) {
    await page.evaluate((value) => Object.defineProperty(document, "hidden", { value, configurable: true }), value);
    await page.clock.runFor(4000);
    await expect(page.getByRole("timer")).toContainText(left);
  }
  await player.visit();
  await player.link("Sums").click();
  await page.getByText("Options", { exact: true }).click();
  await expect(page.getByLabel("Timer")).toHaveValue("10 seconds");
});

test("open options stay open at a change of mode, and become that mode's", async ({ player, page }) => {
  await player.open(sums(6));
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Shuffle answers").check();
  await player.choose("Exam");
  await expect(page.getByLabel("Pass mark")).toBeVisible();
  await expect(page.getByLabel("Timer")).toHaveCount(0);
  await expect(page.getByLabel("Shuffle answers")).toBeChecked();
});

test("answer keys work on Russian, Hindi and AZERTY layouts", async ({ player, page }) => {
  await player.start(sums(3));
  for (const [key, code] of [["ф", "KeyA"], ["व", "KeyB"], ['"', "Digit3"]]) {
    await page.locator("body").dispatchEvent("keydown", { key, code, bubbles: true });
    await expect(player.status).toContainText("Right!");
    await player.press("Next");
  }
});

for (const mode of ["Classic", "Practice"]) {
  test(`on a small phone the score stays in sight after an answer in ${mode}`, async ({ player, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await player.start(sums(2).replaceAll("Add a nought.", "Add a nought. ".repeat(20)), mode);
    await player.pickSum(true);
    await expect(player.button("Next")).toBeInViewport();
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await expect(page.getByText("Score: 1")).toBeInViewport({ ratio: 1 });
  });
}

test("the timer goes on from where it was after a reload, and then runs out", async ({ player, page }) => {
  await page.clock.install({ time: 0 });
  await player.open(sums(2));
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Timer").selectOption("10 seconds");
  await page.clock.pauseAt(3_600_000);
  await player.press("Start");
  await expect(page.getByRole("timer")).toContainText("10 s");
  await page.clock.runFor(4000);
  await page.reload();
  await expect(page.getByRole("timer")).toContainText("6 s");
  await page.clock.runFor(6000);
  await expect(player.status).toContainText(/Wrong.*Time ran out/);
});

test("a double click or a held key answers one question only", async ({ player, page }) => {
  await player.start(sums(4));
  await player.options.first().dblclick();
  await player.button("Next").dblclick();
  await expect(player.heading).toHaveText("What is 2 times ten?");
  await expect(player.status).toBeEmpty();
  await page.keyboard.down("2");
  await expect(player.button("Next")).toBeFocused();
  for (const key of ["Enter", "2", "Enter", "2"]) await page.keyboard.down(key);
  await expect(player.heading).toHaveText("What is 3 times ten?");
  await expect(player.status).toBeEmpty();
});

test("a round can be shortened and narrowed to a category", async ({ player, page }) => {
  await player.open(sums(14));
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Round length").selectOption("5");
  await page.getByLabel("Odd").uncheck();
  await player.press("Start");
  await player.sees("Question 1 of 5");
  await expect(player.heading).toHaveText("What is 2 times ten?");
});

test("files that are no quiz get a plain message, and a broken question its line", async ({ player }) => {
  await player.visit();
  for (const [content, message] of [["", "empty"], ["%PDF-1.7", "PDF"], [Buffer.from("\x89PNG\r\n", "latin1"), "picture"]]) {
    await player.drop("file.txt", content);
    await expect(player.alert).toContainText(message);
  }
  await player.drop("slips.txt", fixture("formats/blocks/answer-out-of-range.txt"));
  await player.sees("Line 16");
  await player.sees("1 left out");
});

test("a file dropped in the middle of a game asks first", async ({ player }) => {
  await player.start(sums(2));
  await player.drop("other.json", sums(3));
  await player.press("Keep playing");
  await player.playSums(true);
  await player.drop("other.json", sums(3));
  await player.press("Open the file", "Keep both");
  await player.sees("3 questions");
});

test("markup in every field shows as text", async ({ player, page }) => {
  const tag = (field) => `<script>alert("${field}")</script><img src=x>`;
  const question = { category: tag("c"), question: tag("q"), options: [tag("a"), tag("b")], answer: tag("a"), explanation: tag("e") };
  await player.open(JSON.stringify({ title: tag("t"), questions: [question] }));
  await player.textbox("Your name").fill(tag("n"));
  for (const field of "tn") await player.sees(tag(field));
  await player.press("Start");
  await player.options.last().click();
  for (const field of "cqabe") await player.sees(tag(field));
  await expect(page.locator("#app script, #app img")).toHaveCount(0);
  await player.press("Next");
  for (const field of "tqabe") await player.sees(tag(field));
  await expect(page.locator("#app script, #app img")).toHaveCount(0);
});
