// Redraws docs/images from real runs on the example bank. Needs a build, with chromium and pngquant on PATH.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { bin, environment, keys, startTerminal } from '../src/fixtures/terminal.js';
import { terminalHtml } from './terminal-html.js';

const cwd = mkdtempSync(join(tmpdir(), 'itemcast-pictures-'));
copyFileSync(join(import.meta.dirname, '../example/bank.jsonl'), join(cwd, 'bank.jsonl'));
copyFileSync(join(import.meta.dirname, '../example/responses.csv'), join(cwd, 'simulated.csv'));
const files = ['bank.jsonl', '--responses', 'simulated.csv'];

const browser = await chromium.launch({
  executablePath: process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync),
  args: ['--disable-lcd-text'],
});
const page = await browser.newPage({ viewport: { width: 1000, height: 860 } });
const run = (...args) =>
  execFileSync(process.execPath, [bin, ...args], {
    cwd,
    env: environment,
    stdio: ['ignore', 'ignore', 'inherit'],
  });

async function save(name, target) {
  const small = execFileSync('pngquant', ['--nofs', '48', '-'], { input: await target.screenshot() });
  writeFileSync(join(import.meta.dirname, `../../../docs/images/${name}.png`), small);
}

/** Each step is the keys to press, what to wait for, and the name of the picture to take, if any. */
async function screens(args, steps) {
  const terminal = startTerminal(args, { cwd, cols: 96, rows: 26 });
  for (const [text, pattern, name] of steps) {
    await terminal.press(text, pattern);
    if (!name) continue;
    await page.setContent(terminalHtml(terminal.lines()));
    await save(name, page.locator('pre'));
  }
  await terminal.press(keys.ctrlC, '');
  await terminal.exited;
}

async function charts(file, pictures) {
  await page.goto(pathToFileURL(join(cwd, file)).href);
  await page.addStyleTag({ content: 'section > figure, .multiples { padding: 10px }' });
  for (const [name, selector] of Object.entries(pictures)) {
    await save(name, selector ? page.locator(selector).first() : page);
  }
}

async function webScreens() {
  const server = spawn(process.execPath, [bin, 'serve', '--port', '0', '--data', 'exams'], {
    cwd,
    env: environment,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  try {
    await page.goto(/http:\S+/.exec(await once(server.stdout, 'data'))[0]);
    page.setDefaultTimeout(0);
    await page.setInputFiles('[type=file]', [join(cwd, files[0]), join(cwd, files[2])]);
    await page.getByText('More options').click();
    await page.fill('[name=name]', 'The example bank, with simulated responses');
    await page.click('.primary');
    await page.waitForSelector('.chart svg');
    await save('web', page);
    await page.getByText('"gregarious"').last().click();
    await page.click('details[open] a');
    await page.waitForSelector('.forecast:not(.stale) .number-now');
    await save('web-draft', page.locator('dialog'));
  } finally {
    server.kill();
    await once(server, 'exit');
  }
}

try {
  await screens(
    [],
    [
      ['', '› Use my own files'],
      [keys.enter, '› bank.jsonl'],
      [keys.enter, "› Each person's answers"],
      [keys.enter, 'Which file holds that?'],
      ['simulated\r', '› Yes, predict'],
      [keys.enter, '› quick', 'guided-run'],
    ],
  );
  // A new seed, so that there is training left to show.
  await screens(
    ['predict', ...files, '--seed', String(Date.now())],
    [['', /(✓ Train.*){2}loss/s, 'progress']],
  );
  await screens(
    ['demo', '--report', 'predict.html'],
    [
      ['', 'q quit'],
      ['s', 'Difficulty ↓', 'results'],
      [keys.enter, 'Like anchors', 'detail'],
      [keys.tab, '[Map]', 'map'],
    ],
  );
  run('link', ...files, '--out', 'predictor');
  await screens(
    ['scratch', 'bank.jsonl', '--predictor', 'predictor', '--id', 'wrd-09'],
    [
      ['', /Difficulty +-?\d/],
      [
        `${keys.ctrlU}Which word is closest in meaning to "friendly"?`,
        /^(?!.*predicting).*; was /s,
        'scratch',
      ],
    ],
  );
  await charts('predict.html', {
    report: undefined,
    'report-held-out': '#accuracy-on-held-out-anchors figure',
    'report-wright-map': '#wright-map figure',
    'report-panel': '#the-panel figure',
    'report-fit': '#item-fit-and-curves figure',
  });
  await page.addStyleTag({ content: '.multiples figure:nth-child(n + 9) { display: none }' });
  await save('report-curves', page.locator('.multiples'));
  run('evaluate', ...files, '--report', 'evaluate.html');
  await charts('evaluate.html', {
    'report-methods': '#methods-compared figure',
    'report-anchors': '#accuracy-by-number-of-anchors figure',
  });
  await webScreens();
} finally {
  await browser.close();
  rmSync(cwd, { recursive: true });
}
