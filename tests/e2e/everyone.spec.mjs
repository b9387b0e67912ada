// Every screen for every player: WCAG 2.2 AA in light and dark, narrow screens, the keyboard, and failures.
import AxeBuilder from "@axe-core/playwright";
import { mixed } from "./mixed.mjs";
import { expect, fixture, sums, test } from "./player.mjs";
import { release } from "./release.mjs";

const WORD = "W".repeat(60);

/** Awkward on purpose: a 400-character prompt, a 60-character word, ten options, and three more scripts. */
function awkward() {
  const episode = JSON.parse(sums(6, { title: WORD }));
  const options = [WORD, "सूर्य के सबसे पास कौन-सा ग्रह है", "أي كوكب هو الأقرب إلى الشمس", "离太阳最近的行星是哪一颗", "e", "f", "g", "h", "i", "exactly"];
  episode.questions.unshift({ category: WORD, question: `${WORD} ${"Which of these? ".repeat(22)}`, options, answer: "exactly", explanation: WORD });
  Object.assign(episode.questions[1], { question: `${WORD}?`, options: [...options.slice(0, 3), "exactly"], answer: "exactly" });
  episode.questions.push({ question: "Broken?", options: ["a", "b"], answer: WORD });
  return JSON.stringify(episode);
}

/** Each tour calls `at` with words from each screen or dialog that it reaches. */
async function tourOfPlay(player, page, at) {
  const begin = async (mode, style, ...more) => {
    await player.goHome();
    await player.link("7 questions").click();
    await player.choose(mode);
    if (style) await player.choose(style);
    if (style) await player.textbox("Team 1").fill(WORD);
    await page.getByText("Options", { exact: true }).click();
    if (mode === "Crorepati") await page.getByLabel("Audience poll").check();
    await at("Shuffle answers");
    await player.press("Start");
    if (more.length) await at("Starting over");
    await player.press(...more);
    await player.options.first().waitFor();
  };
  await player.visit();
  await player.drop("gases.json", fixture("formats/json/from-0-or-1.json"));
  await at("Which answer is right?");
  await player.press("Cancel");
  await at("couldn't be opened");
  await player.drop("awkward.json", awkward());
  await page.getByText("Preview the questions").click();
  await page.getByLabel("Show answers").check();
  await at("1 left out");
  await player.press("Share");
  await at("Enlarge the code");
  await page.goBack();
  await player.press("Edit");
  await at("Tick the right option.");
  await player.text();
  await at("read as JSON");

  await begin("Classic");
  await at("Score: 0");
  await player.options.first().click();
  await at("The answer is");
  await player.press("Next");
  await player.playSums(true, true, true, true, true, true);
  await at("A new record!");
  await begin("Crorepati");
  await player.pickSum(true);
  await player.press("50-50", "Ask the audience");
  await at("simulated");
  await player.press("Lock in");
  await at("That makes");
  await player.press("Next", "Quit", "Take the money");
  await at("You take home");
  await begin("Party", "Buzzers");
  await page.keyboard.type("q1p");
  await at("to answer");
  await begin("Party", "Everyone answers", "Start over");
  await page.keyboard.type("\nq");
  await at("Tick who had it");
  await page.keyboard.type("\n".repeat(13));
  await player.button("Play again").waitFor();
  await page.keyboard.type("t");
  await at("Done");
  await player.press("Done");
  await at("The winner");
  await begin("Practice");
  await page.keyboard.type("?");
  await at("single-key");
  await player.press("Close");
  await player.goHome();
  await at("In progress");
  await player.drop("awkward.json", awkward().replace("Which of these?", "Which?"));
  await at("Keep both");
  await player.press("Replace");
  await at("has replaced");
  await player.link("Continue").click();
  await at("has changed since");
}

async function tourOfLibrary(player, page, at) {
  await player.visit();
  await at("Ready to play");
  await player.press("Paste text");
  await at("Paste a quiz");
  await player.press("Cancel");
  await player.visit("#/nowhere");
  await at("nothing at that address");
  await player.start(mixed("picture", "maths"));
  await page.getByRole("button", { name: "Enlarge" }).click();
  await at("Close");
  await player.press("Close");
  await player.pick("Circle");
  await player.drop("sums.json", sums(3));
  await at("Leave this game?");
  await player.press("Keep playing");
  await player.goHome();
  await player.link("2 questions").click();
  await at("1 known");
  await player.press("Reset progress");
  await at("becomes new again");
  await player.press("Cancel", "Edit");
  await player.textbox("Title").fill(WORD);
  await player.goHome();
  await at("Go on writing");
  await player.link("Go on writing").click();
  await player.press("Discard draft");
  await at("Discard this draft?");
  await player.press("Keep it");
  await player.goHome();
  await player.press("Delete");
  await at("was deleted");
  for (const [label, words] of [["Español", "Nuevo episodio"], ["हिन्दी", "नया एपिसोड"]]) {
    await page.getByRole("banner").getByRole("combobox").selectOption({ label });
    await at(words);
  }
}

async function tourOfShows(player, page, at) {
  await page.goto(`${player.url}#/big-screen`);
  await at("Waiting for the host");
  await player.start(sums(15), "Crorepati");
  for (let rung = 1; rung <= 15; rung++) {
    // The stage has other colours from each of these on.
    if ([6, 11, 15].includes(rung)) await at(`What is ${rung} times ten?`);
    if (rung === 15) {
      await player.press("Quit");
      await at("Walk away?");
      await player.press("Keep playing");
    }
    await player.pickSum(true);
    await player.press("Lock in", "Next");
  }
  await at("Save the cheque");
  await player.start(mixed("picture", "maths"), "Party");
  await at("Team 1 to answer");
  await player.press("Print");
  await at("Host's script");
  await player.press("Cancel");
  await player.pick("Circle");
  await at("A point to Team 1");
  await player.press("Next");
  await player.pick("$3");
  await player.press("Next", "Break the tie");
  await at("No spare question");
  await player.press("Ask for the nearest number");
  await at("The right number");
}

async function tourOfSchool(player, page, at) {
  const kinds = ["several", "flashcard", "order", "match", "pictures"];
  await player.open(mixed(...kinds));
  await player.choose("Exam");
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Pass mark").fill("50");
  await at("Time limit");
  await player.press("Start");
  for (const [index, kind] of kinds.entries()) {
    await player.press(`Question ${index + 1}`);
    if (kind === "flashcard") await player.textbox("Your answer").fill(WORD);
    await at(`Question ${index + 1} of 5`);
  }
  await player.press("Hand in");
  await at("Hand in your paper?");
  await player.press("Hand in now");
  await at("Mark your long answer");
  await player.press("I knew it");
  await at("Not passed");

  await player.open(sums(2));
  await player.press("Share");
  await page.getByRole("checkbox", { name: "As homework" }).check();
  await expect(player.textbox("Link")).toHaveValue(/#\/homework\//);
  const homework = await player.textbox("Link").inputValue();
  await player.link("Class results").click();
  await at("No results yet");
  await page.goto(homework);
  await player.textbox("Your name").fill(WORD);
  await player.press("Start", "Hand in", "Hand in now");
  const result = await player.textbox("Result link").inputValue();
  await at("One step is left");
  await page.goto(result);
  await at("By question");
  await player.goHome();
  await at("Homework you set");
}

const TOURS = { play: tourOfPlay, "the library": tourOfLibrary, "a show": tourOfShows, school: tourOfSchool };

for (const [name, tour] of Object.entries(TOURS)) {
  const checkEach = (player, page, faults) =>
    tour(player, page, async (words) => {
      await expect(page.getByText(words).filter({ visible: true }).first()).toBeVisible();
      expect.soft(await faults(), words).toEqual([]);
    });

  for (const colorScheme of ["light", "dark"]) {
    test(`no screen of ${name} has an axe violation in ${colorScheme}`, async ({ player, page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      await checkEach(player, page, () => violations(page));
    });
  }

  // 640×360 is what a 1280×720 window holds at 200% zoom.
  for (const [width, height] of [[320, 568], [640, 360]]) {
    test(`no screen of ${name} sticks out sideways at ${width} px`, async ({ player, page }) => {
      await page.setViewportSize({ width, height });
      await checkEach(player, page, () => page.evaluate(tooWide));
    });
  }
}

async function violations(page) {
  const found = await new AxeBuilder({ page }).setLegacyMode().withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]).analyze();
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

function tooWide() {
  const sticksOut = (element) => element.getBoundingClientRect().right > innerWidth + 1 || element.getBoundingClientRect().left < -1;
  const spills = (element) => element.matches("html, dialog, button, h1, p, li") && element.scrollWidth > element.clientWidth + 1;
  return [...document.querySelectorAll("html, #app *:not(.confetti *, path)")].filter((element) => sticksOut(element) || spills(element)).map((element) => element.outerHTML.slice(0, 80));
}

test("the invitation to drop, and the wait for a file, have no axe violation", async ({ player, page, site }) => {
  const check = async (words) => {
    await player.sees(words);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await violations(page)).toEqual([]);
    }
  };
  await player.visit();
  await player.sees("Ready offline");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([], "quiz.pdf"));
    document.body.dispatchEvent(new DragEvent("dragenter", { dataTransfer, bubbles: true }));
  });
  await check("Drop it to play");
  const finish = site.holdHalfOf(`${release.folder}/pdf-worker_bg.wasm`);
  await player.drop("quiz.pdf", "%PDF-1.4\n");
  await check("Downloading the PDF reader");
  finish();
});

test("on a small phone, an episode, Start and Lock in each show without scrolling", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.visit();
  await expect(page.getByText("The Office")).toBeInViewport({ ratio: 1 });
  await player.link("The Office").click();
  await expect(player.button("Start")).toBeInViewport({ ratio: 1 });
  await player.choose("Crorepati");
  expect(await violations(page)).toEqual([]);
  await player.begin();
  await player.pick("Scranton");
  for (const part of [player.heading, player.button("Lock in")]) await expect(part).toBeInViewport({ ratio: 1 });
});

test("with shortcuts off, Tab and Enter still play, and the focus follows the game", async ({ player, page }) => {
  await player.start(sums(2));
  await page.keyboard.type("?");
  await page.getByLabel("Use single-key shortcuts").uncheck();
  await page.keyboard.press("Escape");
  await page.reload();
  await expect(player.heading).toBeFocused();
  await page.keyboard.type("2");
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(player.status).toContainText("Right!");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "What is 2 times ten?" })).toBeFocused();
});

const FAILURES = {
  "needs WebAssembly": (page) => page.addInitScript(() => delete window.WebAssembly),
  "couldn't be loaded": (page) => page.route("**/app_bg.wasm", (route) => route.abort()),
};
for (const [message, sabotage] of Object.entries(FAILURES)) {
  test(`the page says that the game ${message}`, async ({ player, page }) => {
    await sabotage(page);
    await page.goto(player.url);
    await expect(player.alert).toContainText(message);
    await expect(player.button("Reload")).toBeVisible();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await violations(page)).toEqual([]);
    }
  });
}

test("after a trap the page offers a reload, and the game is still there", async ({ player, page }) => {
  await player.start(sums(2));
  await player.playSums(true);
  await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })));
  await expect(player.alert).toContainText("Something went wrong");
  await player.press("Reload");
  await player.sees("Score: 1");
});

test("the content security policy refuses a script that isn't ours", async ({ page, site }) => {
  await page.goto(site.url);
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect(page.locator("meta[http-equiv]")).toHaveAttribute("content", /^default-src 'self';/);
});
