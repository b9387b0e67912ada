// "Change how it was read": the other readings of a file, and what a change must not lose.
import AxeBuilder from "@axe-core/playwright";
import { expect, fixture, test } from "./player.mjs";

/** Either the star marks the answer and the number is an option, or the number gives the answer. */
const MOONS = [
  "How many moons has Mars?\n*None that shine\nTwo small ones\nFour large ones\n2",
  "How many moons has Venus?\nOne large one\n*No moons\nThree small ones\n2",
  "How many moons has Earth?\nTwo\nThree\n*One\n3",
].join("\n\n");
const AS_BLOCKS = "Read as blocks of lines";

const summary = (page) => page.getByText("Change how it was read");
const facts = (page) => page.locator(".billing .facts");

async function change(player, name) {
  await summary(player.page).click();
  await player.press(name);
  await player.sees("It was read again");
}

test("another reading is shown with its first question, and is chosen by keyboard", async ({ player, page }) => {
  await player.open(MOONS, "moons.txt");
  await expect(facts(page)).toContainText("Read as starred text");
  await player.lacks("(the answer)");
  await summary(page).press("Enter");
  await expect(page.locator(".changer")).toContainText(/None that shine \(the answer\).*Now read as starred text.*\*None that shine.*Two small ones \(the answer\).*Read as blocks/);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
  await page.keyboard.press("Tab");
  await expect(player.button(AS_BLOCKS)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(facts(page)).toContainText(AS_BLOCKS);
  await expect(summary(page)).toBeFocused();
  await expect(player.button("Read as starred text")).toBeVisible();
  await player.press("Start");
  await player.pick("Two small ones");
  await expect(player.status).toContainText("Right!");
  await page.goBack();
  await player.press("Edit");
  await player.text();
  await player.sees("read as blocks of lines");
});

test("a change keeps the game in progress, and the draft with the reading that it began with", async ({ player, page }) => {
  await player.open(MOONS, "moons.txt");
  const episode = page.url();
  await player.press("Edit");
  await player.hasText(MOONS);
  await player.write(MOONS.replace("Venus", "Mercury"));
  await player.sees("How many moons has Mercury?");
  await page.goto(episode);
  await player.press("Start");
  await player.pick("None that shine");
  await page.goto(episode);
  await change(player, AS_BLOCKS);
  expect(page.url()).toBe(episode);
  await player.sees("You have a game in progress.");
  await player.press("Edit");
  await player.hasText(/Mercury/);
  await player.sees("has changed since you began it");
  await player.press("Save", "Replace");
  await player.sees("has replaced");
  await expect(facts(page)).toContainText("Read as starred text");
});

test("after a reload, an edited episode is read again with its edits", async ({ player, page }) => {
  await player.open(MOONS, "moons.txt");
  await player.press("Edit");
  await player.hasText(MOONS);
  await player.write(MOONS.replace("Mars", "the red planet"));
  await player.press("Save");
  await player.button("Start").waitFor();
  await page.reload();
  await change(player, AS_BLOCKS);
  await expect(player.heading).toHaveText("moons");
  await player.press("Start");
  await expect(player.heading).toHaveText("How many moons has the red planet?");
});

test("a change builds on what another tab has saved", async ({ player, page }) => {
  await player.open(MOONS, "moons.txt");
  const other = await player.newTab();
  await other.press("Edit");
  await other.write(`${MOONS}\n\nHow many moons has Pluto?\nOne\n*Five\nNine\n2`);
  await other.press("Save");
  await expect(facts(page)).toContainText("4 questions");
  await change(player, AS_BLOCKS);
  await expect(facts(other.page)).toContainText(/4 questions.*blocks of lines/);
});

test("a guessed encoding can be changed, and its control keeps the focus", async ({ player, page }) => {
  await player.open(fixture("formats/blocks/windows-1251.txt"));
  const encoding = page.getByLabel("Encoding");
  if (await encoding.isHidden()) await summary(page).click();
  await encoding.selectOption("windows-1252");
  await expect(player.heading).toHaveText("Íî÷íîå íåáî");
  await expect(encoding).toBeFocused();
  await encoding.selectOption("windows-1251");
  await expect(player.heading).toHaveText("Ночное небо");
});

test("a problem in a Word file is placed by its question, since Word shows no lines", async ({ player, page }) => {
  await player.open(fixture("formats/office/table-of-questions.docx"), "metals.docx");
  await expect(page.getByText("The answer “Lead” matches none")).toHaveText(/^Question 2, “Which is a metal\?”/);
});
