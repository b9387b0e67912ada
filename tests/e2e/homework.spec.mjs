// Homework from end to end: a teacher sets it, pupils sit it in profiles of their own, and the results come back.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { mixed } from "./mixed.mjs";
import { expect, Player, sums, test as base } from "./player.mjs";

const test = base.extend({
  /** Opens an address in a profile that has never seen the site. */
  stranger: async ({ browser, site }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (address, options) => {
      contexts.push(await browser.newContext(options));
      const other = new Player(await contexts.at(-1).newPage(), site.url);
      other.page.on("pageerror", (error) => faults.push(error.message));
      await other.page.goto(address);
      return other;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

async function setHomework(teacher, episode, terms = {}) {
  await teacher.open(episode);
  await teacher.press("Share");
  await teacher.page.getByRole("checkbox", { name: "As homework" }).check();
  for (const [label, value] of Object.entries(terms)) await teacher.page.getByLabel(label).fill(String(value));
  await expect(teacher.textbox("Link")).toHaveValue(/#\/homework\//);
  return teacher.textbox("Link").inputValue();
}

/** `answer` is called with each prompt. Finishes with the result link. */
async function sit(pupil, name, count, answer) {
  await pupil.textbox("Your name").fill(name);
  await pupil.press("Start");
  for (let number = 1; number <= count; number++) {
    await pupil.sees(`Question ${number} of ${count}`);
    await answer(await pupil.heading.textContent());
    if (number < count) await pupil.press("Next");
  }
  await pupil.press("Hand in", "Hand in now");
  return pupil.textbox("Result link").inputValue();
}

/** The first `right` sums are answered right. */
const sitSums = (pupil, name, right) => sit(pupil, name, 3, (prompt) => pupil.pickSum(Number(prompt.match(/\d+/)[0]) <= right));
const rows = (teacher) => teacher.page.getByRole("table", { name: "Class results" }).locator("tbody tr");

async function download(player, button, path) {
  const [file] = await Promise.all([player.page.waitForEvent("download"), player.press(button)]);
  await file.saveAs(path);
  return path;
}

async function paste(teacher, text) {
  await teacher.textbox("Paste results").fill(text);
  await teacher.press("Add results");
}

test("three pupils sit it, one offline from the one-file game, and the teacher reads the table and its CSV", async ({ player: teacher, stranger }, info) => {
  test.slow();
  const link = await setHomework(teacher, sums(3), { "Time limit": 20, "Pass mark": 60 });
  const game = await download(teacher, "Download game", info.outputPath("homework.html"));
  const held = [inflateSync(Buffer.from(link.split("/").at(-1), "base64url")).toString(), readFileSync(game, "utf8").match(/<script id="homework".*?<\/script>/s)[0]];
  for (const text of held) expect(text).not.toMatch(/answer|nought/);

  const asha = await stranger(link);
  for (const text of ["3 questions", "20 minutes", "Pass mark 60%"]) await asha.sees(text);
  await asha.lacks(/Preview|Edit/);
  await asha.press("Start");
  await expect(asha.alert).toContainText("Type your name");
  const first = await sitSums(asha, "Asha", 2);
  await asha.lacks(/correct|Score/);
  await asha.goHome();
  await asha.link("Sums").click();
  await expect(asha.textbox("Result link")).toHaveValue(first);
  const second = await sitSums(asha, "Asha", 3);
  const ben = await sitSums(await stranger(link), "=Ben()", 1);

  const chen = await stranger(pathToFileURL(game).href, { offline: true });
  const offline = await sitSums(chen, "Chen", 3);
  await chen.page.reload();
  const code = chen.page.getByRole("img", { name: "QR code" });
  await code.evaluate((svg) => (svg.style.width = `${svg.viewBox.baseVal.width * 4}px`));
  const { data, width, height } = PNG.sync.read(await code.screenshot());
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(offline);

  await teacher.page.goto(offline);
  await expect(rows(teacher)).toHaveText([/^Chen3 of 3 Passed/]);
  await paste(teacher, `Asha: done! ${first}.\nBen: (${ben})\nAsha: again ${second}\nChen: ${offline}\nDev: ${ben.slice(0, -6)}`);
  await teacher.sees("3 results were added. 1 result was here already");
  await expect(teacher.alert).toContainText("on line 5 was cut short");
  await teacher.page.reload();
  await expect(rows(teacher)).toHaveText([/^=Ben\(\)1 of 3 Not passed/, /^Asha2 of 3 Passed\d/, /^Asha3 of 3 Passed 2nd attempt/, /^Chen3 of 3/]);
  await expect(teacher.page.getByRole("listitem").filter({ hasText: "3 times ten" })).toContainText(/2 of 4 had it.*wrong answer: too few \(2\)/);

  const lines = readFileSync(await download(teacher, "Export CSV", info.outputPath("results.csv")), "utf8").trim().split("\n");
  expect(lines).toHaveLength(5);
  expect(lines[1]).toMatch(/^"'=Ben\(\)","1","3","33","No","0","1","\d+","\d{4}-\d\d-\d\d \d\d:\d\d","exactly 10","1","too few","0","too few","0"$/);

  await rows(teacher).first().getByRole("button", { name: "Delete" }).click();
  await expect(rows(teacher)).toHaveCount(3);
  await teacher.press("Undo");
  await expect(rows(teacher)).toHaveCount(4);
});

test("a result waits for its file on another device, and a cut link changes nothing", async ({ player: teacher, stranger }) => {
  const result = await sitSums(await stranger(await setHomework(teacher, sums(3))), "Asha", 2);
  const other = await stranger(result.slice(0, -3));
  await expect(other.alert).toContainText("cut short");
  expect(await other.storage()).toEqual({});
  await other.press("Paste text");
  await other.page.getByRole("dialog").getByRole("textbox").fill(`Here it is: ${result}`);
  await other.press("Open");
  await other.sees("This browser lacks “Sums”");
  await other.drop("sums.json", sums(3).replace('"answer":"exactly 30"', '"answer":"too few"'));
  await other.link("Class results").click();
  await expect(rows(other)).toHaveText([/^Asha3 of 3/]);
});

test("the teacher accepts a typed answer and marks a long one, on screens that pass axe", async ({ player: teacher, stranger }) => {
  test.slow();
  const check = async ({ page }) => {
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
  };
  const link = await setHomework(teacher, mixed("typed", "flashcard", "picture"), { "Time limit": 5, "Pass mark": 50 });
  await check(teacher);
  const pupil = await stranger(link);
  await pupil.button("Start").waitFor();
  await check(pupil);
  const result = await sit(pupil, "Asha", 3, async (prompt) => {
    if (prompt.includes("shape")) await pupil.pick("Circle");
    else await pupil.textbox("Your answer").fill(prompt.includes("planet") ? "<b>Jove</b>" : "It leans over");
    await pupil.press("Flag");
    await check(pupil);
  });
  await check(pupil);
  await teacher.page.goto(result);
  await expect(rows(teacher)).toHaveText([/1 of 3 1 to mark/]);
  await check(teacher);
  await teacher.press("Accept “<b>Jove</b>” for everyone", "Accept “It leans over” for everyone");
  await expect(rows(teacher)).toHaveText([/3 of 3 Passed/]);
  await teacher.press("Undo the mark for “<b>Jove</b>”", "Asha");
  await expect(teacher.page.getByRole("dialog").getByRole("img", { name: "Marked wrong" })).toHaveCount(1);
  await expect(teacher.page.getByRole("dialog").getByText(/^Answer: /)).toHaveText(["Answer: Jupiter"]);
  await check(teacher);
});

test("a pupil's clock runs while the page is closed, and the teacher's link stays the same", async ({ player: teacher, stranger }) => {
  const link = await setHomework(teacher, sums(30), { "Time limit": 5, "Number of questions": 3 });
  await teacher.page.reload();
  await expect(teacher.page.getByRole("checkbox", { name: "As homework" })).toBeChecked();
  await expect(teacher.textbox("Link")).toHaveValue(link);
  await teacher.press("New homework");
  await expect(teacher.textbox("Link")).not.toHaveValue(link);

  const pupil = await stranger(link);
  await pupil.textbox("Your name").fill("Asha");
  await pupil.begin();
  await pupil.pickSum(true);
  await pupil.page.goto("about:blank");
  await pupil.page.clock.install({ time: Date.now() + 6 * 60_000 });
  await pupil.page.goto(link);
  await pupil.sees("Time is up, and it was handed in");
  await teacher.page.goto(await pupil.textbox("Result link").inputValue());
  await expect(rows(teacher)).toHaveText([/^Asha1 of 35:00/]);
});
