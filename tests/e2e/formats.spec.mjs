// Other people's formats in the page: Office files, guessed encodings, and the question that only a player can settle.
import { expect, fixture, sums, test } from "./player.mjs";

test("a workbook, a Word file and a Windows-1251 file play, offline too", async ({ player, site }) => {
  await player.visit();
  await player.sees("Ready offline");
  site.stop();
  const files = [
    ["office/stray-cell.xlsx", "an Excel workbook", "Neon"],
    ["office/numbered-and-bold.docx", "a Word document", "Neon", "Keep both"],
    ["blocks/windows-1251.txt", "windows-1251, which is a guess", "Меркурий"],
  ];
  for (const [path, found, answer, ...sameQuestions] of files) {
    await player.visit("#/");
    await player.drop(path.replace("/", "-"), fixture(`formats/${path}`));
    await player.press(...sameQuestions);
    await player.sees(found);
    await player.press("Start");
    await player.pick(answer);
    await expect(player.status).toContainText("Right!");
  }
});

test("the player is asked once whether answers count from 0 or 1", async ({ player, page }) => {
  const file = fixture("formats/json/from-0-or-1.json");
  await player.visit();
  await player.drop("gases.json", file);
  await expect(page.getByRole("dialog")).toContainText(/Neon \(the answer\).*from 0.*Tin \(the answer\).*from 1/);
  await player.press("Answers count from 0");
  await player.button("Start").waitFor();
  await player.open(file, "gases.json");
  await player.press("Start");
  await player.pick("Neon");
  await expect(player.status).toContainText("Right!");
});

test("the preview hides the answers until asked, and many problems are grouped", async ({ player, page }) => {
  await player.open("1. Fine?\n*a) Yes\nb) No\n" + "2. Unmarked?\na) x\nb) y\n".repeat(40), "many.txt");
  await player.sees("40 left out");
  await player.sees("37 more like this");
  await page.getByText("Preview the questions").click();
  await player.sees("Fine?");
  await player.lacks("(the answer)");
  await page.getByLabel("Show answers").check();
  await expect(page.getByText("Yes (the answer)")).toHaveCount(1);
});

test("if the worker dies, the page says so and starts another", async ({ player, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    // The first request arrives garbled, which makes the worker throw.
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = post;
      this.addEventListener("error", (event) => event.preventDefault());
      this.postMessage(["garbled"]);
    };
  });
  await player.visit();
  await player.drop("sums.json", sums(2));
  await expect(player.alert).toContainText("The reader stopped");
  await player.drop("sums.json", sums(2));
  await player.sees("2 questions");
});

test("a worker that hangs is given minutes, and then replaced", async ({ player, page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    // One file never reaches the worker, so no reply comes.
    Worker.prototype.postMessage = function (message, transfer) {
      if (new TextDecoder().decode(message[1]).includes("endless.json")) window.hung = this;
      else if (this !== window.hung) post.call(this, message, transfer);
    };
  });
  await player.visit();
  await player.drop("endless.json", sums(2));
  await page.waitForFunction(() => window.hung);
  // An hour with the lid closed doesn't count.
  await page.clock.fastForward("01:00:00");
  await page.clock.runFor("01:00");
  await player.sees("Reading endless.json");
  await page.clock.runFor("01:30");
  await expect(player.alert).toContainText("endless.json");
  await player.drop("sums.json", sums(3));
  await player.sees("3 questions");
});
