// What version 2 stored, backed up and linked has to open in every later release. The page itself wrote these
// fixtures, from model-written quizzes, and they never change.
import { expect, fixture, test } from "./player.mjs";

const released = (name) => fixture(`released/2/${name}`).toString().trim();
/** Just after they were written. At any other time the exam's and the homework's clocks have run out. */
const THEN = new Date("2026-12-30T12:08:00Z");

const rows = ({ page }) => page.getByRole("table", { name: "Class results" }).locator("tbody tr");
const board = ({ page }) => page.getByRole("list", { name: "Scoreboard" }).getByRole("listitem");
const showsPicture = ({ page }, name, width) => expect(page.getByRole("img", { name })).toHaveJSProperty("naturalWidth", width);

test.use({ timezoneId: "UTC" });
test.beforeEach(({ page }) => page.clock.install({ time: THEN }));

/** The reverse of `Player.storage`, in a database as version 2 laid it out. */
async function store({ page, url }, records) {
  await page.goto(`${url}icon.svg`);
  await page.evaluate(async (records) => {
    for (const [place, text] of Object.entries(records)) {
      const [name, key] = place.split(" ");
      if (!key) {
        localStorage[name] = text;
        continue;
      }
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("records");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("records", "readwrite");
      transaction.objectStore("records").put(text, key);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
      opening.result.close();
    }
  }, records);
}

async function hasEverything(player) {
  const { page } = player;
  const follow = async (title, name) => {
    await player.goHome();
    await page.getByRole("listitem").filter({ hasText: title }).getByRole("link", { name }).click();
  };
  await expect(player.link(/^(Twos 200|Threes 18|Fours 2|Fives 4|Garden 8) questions/)).toHaveCount(5);
  await player.sees("1 question is due today");
  await expect(player.alert).toHaveCount(0);

  await follow("Today's practice", "Continue");
  await player.sees("1 of 2 to go");

  await follow("Threes", "Continue");
  await expect(player.heading).toHaveText("3 × 3?");
  await player.sees("Question 2 of 15");
  await expect(page.getByRole("figure").getByRole("listitem")).toHaveText([/15%/, /20%/, /5%/, /60%/]);
  await expect(player.button("Switch the question")).toBeDisabled();

  await follow("Fives", "Continue");
  await expect(board(player)).toHaveText(["Moths 2", "Newts 2", "Toads 0"]);
  await follow("Fours", "Standings");
  await player.sees("The winner: Newts");

  await follow("Garden", "Continue");
  await expect(page.getByRole("timer")).toHaveText(/^4\d:\d\d$/);
  await expect(player.button("Flag")).toHaveAttribute("aria-pressed", "true");
  await player.press("Question 4");
  await expect(player.textbox("Your answer")).toHaveValue("To feed");
  await player.press("Hand in", "Hand in now");
  await player.sees("6 correct");

  await follow("Garden", "In progress");
  await expect(player.heading).toHaveText("Which is the colour of a poppy?");
  await expect(player.button("Question 1")).toHaveAccessibleDescription(/flagged/);

  // Its last option was typed as the page closed, so in storage only the parked record has it.
  await follow("Pond", "Go on writing");
  await expect(player.textbox("Option B")).toHaveValue("Pink");
  await showsPicture(player, "Still water", 20);

  // One of Robin's six is by the teacher's ruling. Wren's result is only in the link.
  await page.goto(player.url + released("result-link.txt"));
  await expect(rows(player)).toHaveText([/^Robin6 of 8 Passed/, /^Wren6 of 8 Passed 1 to mark/]);
  await player.button("Accept “To feed” for everyone").waitFor();
}

test("every kind of stored record opens, and the class takes a result link", async ({ player }) => {
  await store(player, JSON.parse(released("storage-every-record.json")));
  await player.visit();
  await hasEverything(player);
  // The first release's draft was imported and then discarded.
  await player.goHome();
  await player.sees("Pond");
  await player.lacks("Half a thought");
});

test("every kind of item in a backup is restored, and the class takes a result link", async ({ player }) => {
  await player.visit();
  await player.drop("backup.json", released("backup-every-item.json"));
  await player.sees("5 episodes restored");
  await hasEverything(player);
});

test("an episode link opens with every kind of question, and marks a result link that waited for it", async ({ player, page }) => {
  await player.visit(released("result-link.txt"));
  await player.sees("This browser lacks “Garden”");
  await player.visit(released("link.txt"));
  await player.sees("8 questions");
  await player.begin();
  await showsPicture(player, "A leaf", 12);
  await player.pick("Green");
  await expect(player.status).toContainText(/Right!.*Chlorophyll makes it so/s);
  await page.goto(player.url + released("result-link.txt"));
  await expect(rows(player)).toHaveText([/^Wren6 of 8 Passed 1 to mark/]);
  for (const answer of ["Ant, Bee", "8 (give or take 0.5)", "Egg → Larva → Pupa", "Beech → Mast", "Silence"]) await player.sees(answer);
});

test("a homework link opens with its terms, and is sat and handed in", async ({ player }) => {
  await player.visit(released("homework-link.txt"));
  for (const text of ["8 questions", "30 minutes", "Pass mark 70%"]) await player.sees(text);
  await player.textbox("Your name").fill("Lark");
  await player.press("Start");
  const prompts = [];
  for (let number = 1; number <= 8; number++) {
    await player.press(`Question ${number}`);
    await player.sees(`Question ${number} of 8`);
    prompts.push(await player.heading.textContent());
    if (prompts.at(-1).includes("leaf")) await showsPicture(player, "", 12);
  }
  expect(prompts.sort().join(" ")).toMatch(/spider.*tree.*moth.*leaf.*worm.*insects.*poppy.*bees/);
  await player.press("Hand in", "Hand in now");
  await expect(player.textbox("Result link")).toHaveValue(/#\/result\//);
});
