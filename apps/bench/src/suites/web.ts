import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium, type Page } from 'playwright-core';
import { simulateInputs, sizes, writeInputs } from '../breadth/inputs.ts';
import { runServer, secondsOf } from '../server/running-server.ts';
import { temporaryFolder } from '../temporary-folder.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { chromium: { type: 'string' } },
});
if (!values.chromium) throw new Error('Name the browser, as in: --chromium "$(which chromium)"');

const server = await runServer();
const browser = await chromium.launch({ executablePath: values.chromium });
for (const [name, size] of Object.entries(sizes)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`${size.anchors} anchors and ${size.unseen} new questions, simulated; no model runs`);
  await timePages(size);
}
await browser.close();
await server.stop();

/** Each time runs from the user's act to the next paint of its outcome, and includes driving the browser. */
async function timePages(size: typeof sizes.small) {
  const folder = temporaryFolder();
  const { bank, responses } = await writeInputs(simulateInputs(size), folder);
  const page = await browser.newPage();
  page.setDefaultTimeout(600_000);
  async function time(what: string, act: () => Promise<unknown>, outcome: string) {
    const taken = await secondsOf(async () => {
      await act();
      // Playwright's own waiting looks up to half a second apart.
      await page.evaluate(`(async () => {
        do await new Promise(requestAnimationFrame); while (!document.querySelector(${JSON.stringify(outcome)}));
        await new Promise((painted) => setTimeout(painted));
      })()`);
    });
    console.log(`${taken.toFixed(2).padStart(7)} s  ${what}`);
  }
  async function timeResults(where: string, open: () => Promise<unknown>) {
    await time(`${where}: open`, open, 'body:not(:has(.chart:empty)) #predictions input');
    const sortBy = (column: number) => () => page.click(`#predictions th:nth-child(${column}) button`);
    await time(`${where}: sort by question`, sortBy(2), 'th:nth-child(2)[aria-sort]');
    await time(`${where}: sort by difficulty`, sortBy(5), 'th:nth-child(5)[aria-sort]');
    await time(
      `${where}: first filter`,
      () => page.fill('#predictions input', 'zzzz qqqq'),
      '#predictions tbody:empty',
    );
    await time(`${where}: next filter`, () => page.fill('#predictions input', 'e'), '#predictions td');
  }

  await page.goto(server.url);
  await time(
    'web: upload and read',
    () => page.setInputFiles('[type=file]', [bank, responses]),
    '[aria-disabled=false]',
  );
  await page.selectOption('[name=panel]', 'none');
  await time('web: run', () => page.click('.primary'), '.verdict');
  await timeResults('web', () => page.reload());
  await page.click('#predictions summary');
  const predicted = '.forecast:not(.stale) .number-now';
  await time('web: open a draft', () => page.click('.detail a'), predicted);
  await time('web: edit it', () => page.keyboard.press('a'), predicted);
  await page.keyboard.press('Escape');

  const report = await exportReport(page, folder);
  await timeResults(`report of ${(statSync(report).size / 1e6).toFixed(1)} MB`, () =>
    page.goto(pathToFileURL(report).href),
  );
  await page.close();
}

async function exportReport(page: Page, folder: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('.export button')]);
  const file = join(folder, 'report.html');
  await download.saveAs(file);
  return file;
}
