// The single measurements. Times are taken inside the page, so the driver's own delays aren't in them.
import { existsSync, readFileSync } from "node:fs";
import { peerFile } from "./peers.mjs";

/**
 * Runs in the page: makes each click, at once or after a look of so many milliseconds, and notes the frame in which the
 * prompt shows. It gives the time spent waiting, and the bytes that the page had asked for by then.
 */
function watch({ prompt, episode, look = 0 }) {
  const text = (root) => [...root.children].map((child) => (child.matches("script, style, .quizdown") ? "" : child.children.length ? text(child) : child.textContent) + (child.shadowRoot ? text(child.shadowRoot) : "")).join("");
  const inFrame = (find) => new Promise((resolve) => requestAnimationFrame(function check() { return find() ? resolve(find()) : requestAnimationFrame(check); }));
  const shown = (selector) => inFrame(() => [...document.querySelectorAll(selector)].find((element) => element.checkVisibility()));
  const added = (selector) => new Promise((resolve) => new MutationObserver(() => document.querySelector(selector) && resolve(document.querySelector(selector))).observe(document, { childList: true, subtree: true }));
  const press = async (selector, wait) => {
    await wait(selector);
    if (look) await new Promise((resolve) => setTimeout(resolve, look));
    document.querySelector(selector).click();
  };
  window.firstQuestion = (async () => {
    if (episode) {
      // The home screen is in the page before it is painted, but no one can click it then.
      await press(`a[href="#/episode/${episode}"]`, shown);
      await press(".actions .primary", look ? shown : added);
    }
    const seen = await inFrame(() => document.body && text(document.body).includes(prompt) && performance.now());
    const [question, asked] = [seen - (episode ? 2 * look : 0), (entry) => entry.startTime < seen];
    if (!episode) return { question };
    await press(".option", shown);
    await shown(".said");
    const bytes = performance.getEntries().filter(asked).reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0);
    return { question, bytes, verdict: performance.now() - seen - look };
  })();
}

/** A new window keeps the processor busy for a while with the browser's own screens, which are no contender's doing. */
export async function quietPage(context) {
  const page = await context.newPage();
  await page.waitForTimeout(1500);
  return page;
}

/** Milliseconds until the first paint, question and verdict, on a slow phone's network and processor. */
export async function visit(context, url, wanted) {
  const page = await quietPage(context);
  const browser = await context.newCDPSession(page);
  await browser.send("Network.enable");
  await browser.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 });
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watch, wanted);
  await page.goto(url, { waitUntil: "commit" });
  const found = await page.evaluate(() => window.firstQuestion);
  const paint = await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime);
  return { page, ...found, paint: await paint.jsonValue() };
}

/** Milliseconds from the drop to the episode screen, with the worker already started. */
export async function drop(page, url, path, count) {
  await page.goto(url);
  await page.getByText("Ready offline").waitFor();
  const picker = await page.evaluateHandle(() => Object.assign(document.createElement("input"), { type: "file" }));
  await picker.evaluate((input) => document.body.append(input));
  await picker.setInputFiles(path);
  const time = await picker.evaluate((input) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(input.files[0]);
    input.remove();
    const start = performance.now();
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    return new Promise((resolve) => new MutationObserver(() => document.querySelector(".actions, .alert") && resolve(performance.now() - start)).observe(document, { childList: true, subtree: true }));
  });
  await page.getByText(count ? `${count.toLocaleString("en")} questions` : /^[\d,]+ questions$/).first().waitFor();
  return time;
}

/** Milliseconds from a key to its verdict being laid out, for each of ten questions. */
export async function verdicts(page) {
  await page.getByRole("button", { name: "Start" }).click();
  const times = [];
  while (times.length < 10) {
    await page.locator(".option:enabled").first().waitFor();
    const time = await page.evaluate(() => {
      const start = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key: "1" }));
      return new Promise((resolve) => new MutationObserver(() => document.querySelector(".said")?.offsetHeight && resolve(performance.now() - start)).observe(document, { childList: true, subtree: true }));
    });
    times.push(time);
    await page.getByRole("button", { name: "Next" }).click();
  }
  return times;
}

export async function printPdf(browser, text, path) {
  const page = await browser.newPage();
  await page.setContent(text.split("\n").map((line) => `<p>${line}</p>`).join(""));
  await page.pdf({ path });
  await page.close();
}

export async function giftPegjs(page, text) {
  await page.addScriptTag({ content: `var module = {};\n${readFileSync(peerFile("gift-pegjs/pegjs-gift.js"), "utf8")}` });
  return page.evaluate((text) => {
    const start = performance.now();
    window.module.exports.parse(text);
    return performance.now() - start;
  }, text);
}

/** The most memory that any page's process has held, its worker and the browser's own share included. Linux only. */
export async function peakMegabytes(browser) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const statuses = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}/status`).filter(existsSync);
  return Math.max(0, ...statuses.map((status) => readFileSync(status, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1000));
}
