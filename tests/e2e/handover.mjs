// A new release's service worker taking over from the old one. The page must be quiet by then: a request that reaches
// the old worker as Chromium stops it starts it again, and under a debugger such as Playwright it then stays for minutes.
import { expect } from "@playwright/test";

/** Finishes once a new release, if there is one, has begun to download. */
export const lookForRelease = (page) => page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

/** Does `act`, and waits for another worker to be in charge of the page. */
export async function replaceWorker(page, act) {
  const old = await page.evaluateHandle(() => navigator.serviceWorker.controller);
  await act(page);
  await expect.poll(() => old.evaluate((old) => navigator.serviceWorker.controller !== old)).toBe(true);
}

/** The last thing that a page does as it starts is to ask a worker whether its release is kept. */
export async function reloadUntilQuiet(page) {
  await page.addInitScript(() => {
    const { postMessage } = ServiceWorker.prototype;
    ServiceWorker.prototype.postMessage = function (...message) {
      postMessage.apply(this, message);
      window.hasAsked = true;
    };
  });
  await page.reload();
  await page.waitForFunction(() => window.hasAsked);
}
