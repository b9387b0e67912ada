// The benchmark: alternates between the contenders, and prints medians and ratios as one table.
// Arguments choose parts of it: visits, documents, gift, scale, verdict. DOCUMENTS lists files to time in place of its own.
import { rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { bundled, release } from "../tests/e2e/release.mjs";
import { serve } from "../tests/e2e/server.mjs";
import { drop, giftPegjs, peakMegabytes, printPdf, quietPage, verdicts, visit } from "./measures.mjs";
import { writePeers } from "./peers.mjs";
import { FAMILIES } from "./quizzes.mjs";

const { chromium } = createRequire(new URL("../tests/e2e/", import.meta.url))("@playwright/test");
const ROUNDS = Number(process.env.ROUNDS ?? 5);

const episode = release.episodes[0].id;
const questions = bundled(episode).questions.slice(0, 10);
const folder = writePeers(questions);
const [site, peers] = [await serve(), await serve(folder)];
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const ms = (time) => `${time.toFixed(time < 20 ? 1 : 0)} ms`;
const row = (what, ours, peer, result, target, met) => console.log(`| ${[what, ours, peer, result, target, met ? "yes" : "no"].join(" | ")} |`);
const report = (what, time) => console.log(`| ${what} | ${ms(time)} | | | | |`);
const ratioRow = (what, ours, peerName, peer, most) => row(what, ms(ours), `${peerName} ${ms(peer)}`, `${(ours / peer).toFixed(2)} ×`, `≤ ${most} ×`, ours / peer <= most);

/** Runs each contender in a fresh profile, in turn, round after round. Gives the median of each figure that they return. */
async function alternate(rounds, ...contenders) {
  const samples = {};
  for (const contender of Array(rounds).fill(contenders).flat()) {
    const context = await browser.newContext();
    for (const [name, value] of Object.entries(await contender(context))) (samples[name] ??= []).push(value);
    await context.close();
  }
  return Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, median(values.flat())]));
}

function dropping(family, count, figures) {
  const path = join(folder, `${family}-${count}`);
  writeFileSync(path, FAMILIES[family](count));
  return async (context) => {
    const page = await quietPage(context);
    return figures(await drop(page, site.url, path, count), page);
  };
}

const PARTS = {
  async visits() {
    const prompt = questions[0].question.split(/['"]/)[0];
    const peer = (name) => async (context) => {
      const { question, paint } = await visit(context, `${peers.url}${name}.html`, { prompt });
      return { [name]: question, [`${name}Paint`]: paint };
    };
    const once = async (context, look) => {
      const { page, ...figures } = await visit(context, site.url, { prompt, episode, look });
      await page.evaluate(() => navigator.serviceWorker.ready);
      return [page, figures];
    };
    const hurried = async (context) => {
      const [page, { question: first, paint, bytes }] = await once(context);
      // A returning player has the site, but no game to resume.
      await page.evaluate(() => localStorage.clear());
      await page.close();
      const [second, { question: again }] = await once(context);
      // And now one who has finished this episode before.
      for (let left = bundled(episode).questions.length - 1; left > 0; left--) {
        await second.getByRole("button", { name: "Next" }).click();
        await second.locator(".option:enabled").first().click();
      }
      await second.getByRole("button", { name: "Next" }).click();
      await second.close();
      return { first, paint, bytes, again, known: (await once(context))[1].question };
    };
    const looking = async (context) => {
      const [, { question, verdict, bytes }] = await once(context, 1000);
      return { looking: question, verdict, bytesLooking: bytes };
    };
    const times = await alternate(ROUNDS, peer("bare"), peer("quizdown"), peer("survey"), hurried, looking);
    ratioRow("First visit, waiting for the first question, with a second's look at each screen", times.looking, "quizdown", times.quizdown, 0.45);
    ratioRow("The same, clicking at once", times.first, "quizdown", times.quizdown, 0.9);
    ratioRow("The same", times.first, "SurveyJS", times.survey, 1);
    ratioRow("First visit, to the home screen", times.paint, "bare page", times.barePaint, 1.5);
    const bytes = Math.max(times.bytes, times.bytesLooking);
    row("All that is fetched by that question, gzipped", `${(bytes / 1000).toFixed(0)} kB`, "", "", "≤ 220 kB", bytes <= 220_000);
    report("Waiting for its verdict, after a second's look", times.verdict);
    ratioRow("Return visit, to the first question", times.again, "quizdown's first", times.quizdown, 0.3);
    ratioRow("The same, of an episode with a score", times.known, "quizdown's first", times.quizdown, 0.3);
  },
  async documents() {
    const paths = process.env.DOCUMENTS?.split(",") ?? [join(folder, "100 questions.docx"), join(folder, "100 questions.pdf")];
    writeFileSync(join(folder, "100 questions.docx"), FAMILIES.Word(100));
    await printPdf(browser, FAMILIES.labelled(100), join(folder, "100 questions.pdf"));
    for (const path of paths) {
      const { time } = await alternate(ROUNDS, async (context) => {
        const page = await quietPage(context);
        // The first PDF downloads its reader.
        if (path.endsWith(".pdf")) await drop(page, site.url, join(folder, "100 questions.pdf"), 100).then(() => page.getByRole("link", { name: "Trivia Challenge" }).click());
        return { time: await drop(page, site.url, path) };
      });
      report(`${basename(path)}, drop to episode screen`, time);
    }
  },
  async gift() {
    const peer = async (context) => ({ peer: await giftPegjs(await quietPage(context), FAMILIES.GIFT(10_000)) });
    const times = await alternate(ROUNDS, peer, dropping("GIFT", 10_000, (ours) => ({ ours })));
    ratioRow("10,000 GIFT questions, drop to episode screen", times.ours, "gift-pegjs", times.peer, 0.25);
  },
  async scale() {
    for (const family of Object.keys(FAMILIES)) {
      const large = dropping(family, 100_000, async (large) => ({ large, memory: await peakMegabytes(browser) }));
      const found = await alternate(Math.min(ROUNDS, 3), dropping(family, 10_000, (small) => ({ small })), large);
      const ratio = found.large / found.small;
      row(`100,000 questions, ${family}`, `${ms(found.large)}, ${found.memory.toFixed(0)} MB`, `10,000: ${ms(found.small)}`, `${ratio.toFixed(1)} ×`, "≤ 12 ×, 400 MB", ratio <= 12 && found.memory < 400);
    }
  },
  async verdict() {
    const playing = (count) => dropping("GIFT", count, async (_, page) => ({ [count]: await verdicts(page) }));
    const { 10: few, 100_000: many } = await alternate(Math.min(ROUNDS, 3), playing(10), playing(100_000));
    row("Key to verdict, 100,000 questions", ms(many), `10: ${ms(few)}`, `${(many / few).toFixed(2)} ×`, "≤ 1.5 ×, 50 ms", many / few <= 1.5 && many < 50);
  },
};

console.log("| What | Ours | Beside | Ratio | Target | Met |\n| --- | --- | --- | --- | --- | --- |");
for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[part]();
await browser.close();
[site, peers].forEach((server) => server.stop());
rmSync(folder, { recursive: true });
