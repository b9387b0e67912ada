// PDF in the page: its worker comes with the first PDF, and stays.
import { lookForRelease, replaceWorker } from "./handover.mjs";
import { expect, sums, test } from "./player.mjs";
import { copyAsRelease, release } from "./release.mjs";

const METALS = "<p>1. Which is a metal?<br>a) Neon<br>b) Tin<br>Answer: b<p>2. Which is a gas?<br>a) Argon<br>b) Zinc<br>Answer: a";
const RIVERS = "<p>1. Which is in Egypt?<br>a) <b>Nile</b><br>b) Po<p>2. And in Italy?<br>a) Nile<br>b) <b>Po</b><p>3. In Peru?<br>a) <b>Ucayali</b><br>b) Po";
const WASM = `${release.folder}/pdf-worker_bg.wasm`;

/** As a teacher would make one: by printing a page. */
async function printed(browser, html) {
  const page = await browser.newPage();
  await page.setContent(html);
  const pdf = await page.pdf();
  await page.close();
  return pdf;
}

test("the PDF reader comes with the first PDF, showing its progress, and then works offline", async ({ player, page, site, browser, context }) => {
  await player.open(sums(2));
  await player.goHome();
  await player.sees("Ready offline");
  expect(site.requests.filter((path) => path.includes("pdf"))).toEqual([]);

  const finish = site.holdHalfOf(WASM);
  await player.drop("metals.pdf", await printed(browser, METALS));
  await player.sees("Downloading the PDF reader");
  await expect(page.getByRole("progressbar", { name: "PDF reader" })).toHaveAttribute("value", /^[1-9]\d$/);
  finish();
  await player.sees("Read as a PDF");
  await player.lacks("Downloading");
  await player.press("Start");
  await player.pick("Tin");
  await expect(player.status).toContainText("Right!");

  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  site.stop();
  await player.goHome();
  await page.reload();
  await player.sees("Ready offline");
  await player.drop("rivers.pdf", await printed(browser, RIVERS));
  await player.sees("3 questions");
});

test("a failed download says so, and can be tried again", async ({ player, page, site, browser }) => {
  await player.visit();
  await player.sees("Ready offline");
  const finish = site.holdHalfOf(WASM);
  await player.drop("metals.pdf", await printed(browser, METALS));
  await player.sees("Downloading the PDF reader");
  // A browser tries again by itself if the connection breaks before any of the reply has come.
  await expect(page.getByRole("progressbar", { name: "PDF reader" })).toHaveAttribute("value", /^[1-9]\d$/);
  finish({ cutShort: true });
  await expect(player.alert).toContainText("The PDF reader couldn't be downloaded.");
  await player.lacks("Downloading");
  await player.press("Try again");
  await player.sees("2 questions");
});

for (const file of ["pdf-worker.js", "pdf-worker_bg.wasm"]) {
  test(`a sign-in page in place of ${file} isn't kept, and the next try gets the reader`, async ({ player, page, site, browser, context }) => {
    await player.visit();
    await player.sees("Ready offline");
    site.intercepts = (path) => path.endsWith(file);
    await player.drop("metals.pdf", await printed(browser, METALS));
    await expect(player.alert).toContainText("The PDF reader couldn't be downloaded.");
    site.intercepts = () => false;
    await player.press("Try again");
    await player.sees("2 questions");

    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    site.stop();
    await player.drop("rivers.pdf", await printed(browser, RIVERS));
    await player.sees("3 questions");
  });
}

test("a first PDF with no connection says so, and other files still open", async ({ player, site, browser }) => {
  await player.visit();
  await player.sees("Ready offline");
  site.stop();
  await player.drop("metals.pdf", await printed(browser, METALS));
  await expect(player.alert).toContainText("The PDF reader couldn't be downloaded.");
  await player.drop("sums.json", sums(4));
  await player.sees("4 questions");
});

test("a PDF that stops its worker is refused, and the next one opens", async ({ player, page, browser }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, transfer) {
      this.addEventListener("error", (event) => event.preventDefault());
      const isFatal = new TextDecoder().decode(message[1]).includes("fatal.pdf");
      post.call(this, isFatal ? ["garbled"] : message, transfer);
    };
  });
  const pdf = await printed(browser, METALS);
  await player.visit();
  await player.drop("fatal.pdf", pdf);
  await expect(player.alert).toContainText("This PDF couldn't be read.");
  await player.drop("cut.pdf", pdf.subarray(0, 300));
  await expect(player.alert).toContainText("damaged");
  await player.drop("metals.pdf", pdf);
  await player.sees("2 questions");
});

test("whoever has read a PDF can still read one offline after a new release", async ({ player, page, site, browser }, info) => {
  await player.visit();
  await player.sees("Ready offline");
  await player.drop("metals.pdf", await printed(browser, METALS));
  await player.sees("2 questions");

  site.folder = copyAsRelease("next-release", info.outputPath("next"));
  await replaceWorker(page, lookForRelease);
  site.stop();
  await page.reload();
  await player.sees("2 questions");
  expect(await page.locator("#release").textContent()).toContain("next-release");
  await player.drop("rivers.pdf", await printed(browser, RIVERS));
  await player.sees("3 questions");
});
