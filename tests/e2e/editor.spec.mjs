// Writing and mending episodes in the page.
import { readdirSync, readFileSync } from "node:fs";
import { expect, fixture, Player, sums, test } from "./player.mjs";
import { release } from "./release.mjs";

const text = (player) => player.textbox("Episode text");

test("an episode is written from nothing, survives a reload, and plays", async ({ player, page }) => {
  await player.visit();
  await player.link("New episode").click();
  await player.sees("1 question");
  await text(player).fill("Kitchen\n\nWhat is tofu made from?\nRice\n*Soya\n");
  await page.reload();
  await expect(text(player)).toHaveValue(/tofu/);
  await player.press("Add a question", "Add");
  await player.sees("This question has no text");
  for (const [label, value] of [["Question", "What makes bread rise?"], ["Option A", "Salt"], ["Option B", "Yeast"]]) await player.textbox(label).fill(value);
  await page.getByLabel("Right answer").selectOption("B");
  await player.press("Add");
  await expect(text(player)).toHaveValue(/Soya\n\nWhat makes bread rise\?\nSalt\n\*Yeast/);
  await player.press("Save", "Start");
  await player.pick("Soya");
  await player.press("Next");
  await player.pick("Yeast");
  await player.sees("Score: 2");
});

test("a broken episode is mended by following its problem, and keeps its scores", async ({ player, page }) => {
  await player.start(fixture("formats/blocks/answer-out-of-range.txt"));
  for (const answer of ["Mercury", "Neptune"]) {
    await player.pick(answer);
    await player.press("Next");
  }
  await player.goHome();
  await player.link("Best: 2").click();
  await player.press("Edit");
  await page.getByRole("button", { name: "Line 16" }).click();
  await page.keyboard.press("Delete");
  await page.keyboard.type("4");
  await player.sees("3 questions");
  await player.press("Save");
  await player.sees("Best: 2");
  await player.press("Start");
  await player.sees("Question 1 of 3");
});

test("a file with no marks is refused, opened in the editor, and marked by tapping", async ({ player }) => {
  await player.visit();
  await player.drop("plain.txt", fixture("formats/starred/nothing-marked.txt"));
  // Until the question comes, "Cancel" would stop the reading.
  await player.sees("Which answer is right?");
  await player.press("Cancel", "Mend it in the editor", "Ice");
  await player.sees("1 question");
  await expect(player.button("Cork")).toBeFocused();
  await player.press("Cork");
  await expect(text(player)).toHaveValue("What melts?\n*Ice\nWood\n\nWhat floats?\n*Cork\nLead\n");
  await player.press("Save");
  await expect(player.heading).toHaveText("plain");
});

test("a mark and an added question can be undone like typing", async ({ player, page }) => {
  const written = "What melts?\n*Ice\nWood\n\nWhat floats?\nCork\nLead\n";
  await player.visit("#/edit/new");
  await text(player).fill(written);
  await player.press("Cork");
  await expect(text(player)).toHaveValue(/\*Cork/);
  await player.press("Add a question");
  for (const [label, value] of [["Question", "What burns?"], ["Option A", "Coal"], ["Option B", "Sand"]]) await player.textbox(label).fill(value);
  await player.press("Add");
  await player.sees("3 questions");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(text(player)).toHaveValue(written.replace("Cork", "*Cork"));
  await page.keyboard.press("ControlOrMeta+z");
  await expect(text(player)).toHaveValue(written);
  await player.sees("1 question,");
});

test("two tabs that write a new episode each keep their own text", async ({ player, context, page }) => {
  const other = new Player(await context.newPage(), player.url);
  for (const tab of [player, other]) await tab.visit("#/edit/new");
  await expect(text(other)).toBeEditable();
  await text(player).fill("Rivers");
  await player.sees("0 questions");
  await text(other).fill("Kings");
  await other.sees("Both are kept");
  await Promise.all([page.reload(), other.page.reload()]);
  await expect(text(player)).toHaveValue("Rivers");
  await expect(text(other)).toHaveValue("Kings");
});

test("a bundled text file opens as its author wrote it", async ({ player }) => {
  const folder = new URL("../../episodes/", import.meta.url);
  const plain = (release.episodes.length ? readdirSync(folder) : []).filter((name) => /^[a-z]+(-[a-z]+)*\.txt$/.test(name));
  for (const name of plain) {
    const written = readFileSync(new URL(name, folder), "utf8");
    // A fork's own files may be in another encoding.
    if (/[\ufffd\ufeff]/.test(written)) continue;
    await player.visit(`#/edit/${name.replace(".txt", "")}`);
    await expect(text(player)).toHaveValue(written.replace(/\r\n?/g, "\n"));
  }
});

test("deep in a long text, a problem leads to its line, which has its number beside it", async ({ player, page }) => {
  await player.visit("#/edit/new");
  const written = Array.from({ length: 200 }, (_, n) => `${n + 1}. Is ${n} odd?\nA) Yes\nB) No\nAnswer: ${n === 150 ? "Perhaps" : "A"}\n`);
  await text(player).fill(written.join(""));
  await page.getByRole("button", { name: "Line 604" }).click();
  const numberAtMiddle = () =>
    page.locator(".numbers").evaluate((numbers) => {
      const box = numbers.parentElement.getBoundingClientRect();
      const below = box.top + box.height / 2 - numbers.getBoundingClientRect().top - parseFloat(getComputedStyle(numbers).paddingTop);
      return Number(numbers.textContent.split("\n")[Math.floor(below / parseFloat(getComputedStyle(numbers).lineHeight))]);
    });
  await expect.poll(numberAtMiddle).toBe(604);
});

test("text that arrives as an event a line is kept once, and whole", async ({ player, page }) => {
  await player.visit("#/edit/new");
  await page.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    window.writes = 0;
    IDBObjectStore.prototype.put = function (...parts) {
      window.writes += 1;
      return put.apply(this, parts);
    };
  });
  const written = "What melts?\n*Ice\nWood\n\n".repeat(20);
  await text(player).fill(written);
  await player.sees("20 questions");
  expect(await page.evaluate(() => window.writes)).toBe(1);
  await page.reload();
  await expect(text(player)).toHaveValue(written);
});

test("a workbook opens as our own text", async ({ player }) => {
  await player.open(fixture("formats/office/stray-cell.xlsx"), "elements.xlsx");
  await player.press("Edit");
  await expect(text(player)).toHaveValue(/1\. Which is a gas\?\nA\) Tin/);
});

test("a dropped file never overwrites an edit without asking", async ({ player }) => {
  await player.open(sums(2));
  await player.press("Edit");
  await expect(text(player)).toHaveValue(sums(2));
  await text(player).fill(sums(3));
  await player.press("Save");
  await player.button("Start").waitFor();
  await player.drop("renamed.json", sums(2));
  await player.sees("what you have edited here");
  await player.press("Keep both");
  await player.sees("2 questions");
  await player.goHome();
  await expect(player.link("Sums")).toHaveCount(2);
});

test("two episodes with the same questions are both kept", async ({ player }) => {
  for (const title of ["Class 7", "Class 8"]) {
    await player.visit("#/edit/new");
    await text(player).fill(sums(2, { title }));
    await player.press("Save");
    await expect(player.heading).toHaveText(title);
  }
  await player.goHome();
  await expect(player.link(/Class [78]/)).toHaveCount(2);
});

test("an edit in one tab shows in another that has the episode open", async ({ player }) => {
  await player.open(sums(2));
  const other = await player.newTab();
  await other.press("Edit");
  await text(other).fill(sums(5));
  await other.press("Save");
  await player.sees("5 questions");
});

test("when two tabs save one episode, the later one asks", async ({ player }) => {
  await player.open(sums(2));
  const other = await player.newTab();
  for (const tab of [player, other]) await tab.press("Edit");
  for (const tab of [player, other]) await expect(text(tab)).toBeEditable();
  for (const [tab, count] of [[player, 3], [other, 4]]) {
    await text(tab).fill(sums(count));
    await tab.press("Save");
    if (tab === player) await player.button("Start").waitFor();
  }
  await expect(other.button("Keep both")).toBeFocused();
  await other.press("Keep both");
  await player.goHome();
  await expect(player.link("Sums")).toHaveText([/4 questions/, /3 questions/]);
  await player.lacks("Draft");
});

test("answers that count from 0 stay where they are when a question is added", async ({ player }) => {
  await player.visit();
  await player.drop("gases.json", '[{"question": "Which is a gas?", "options": ["Tin", "Neon", "Lead"], "answer": 1}]');
  await player.press("Answers count from 0", "Edit");
  await expect(text(player)).toBeEditable();
  await player.press("Add a question");
  const fields = [["Question", "What is 1+1?"], ["Option A", "2"], ["Option B", "3"], ["Option C", "4"], ["Option D", "5"]];
  for (const [label, value] of fields) await player.textbox(label).fill(value);
  await player.press("Add");
  await player.sees("2 questions");
  await player.page.reload();
  await expect(text(player)).toBeEditable();
  await player.press("Save", "Start");
  await player.pick("Neon");
  await player.press("Next");
  await player.options.first().click();
  await player.sees("Score: 2");
});

test("a draft is listed by its title, and can be discarded from there", async ({ player }) => {
  await player.visit("#/edit/new");
  await text(player).fill(sums(2, { title: "Class 7" }));
  await player.sees("2 questions");
  await player.goHome();
  await player.sees("Draft: Class 7");
  await player.press("Discard");
  await player.lacks("Draft:");
});
