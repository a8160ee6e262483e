import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTerminal, run, temporaryFolder } from '../fixtures/program.ts';

const cwd = temporaryFolder();
const files = {
  'bank.gift': '::a:: Who? {=Ana ~Bo}\n\n::b:: Discuss. {}\n\n::c:: Where? {~Oslo =Lima}',
  'raw.csv': 'Login;Who?;Where?\nana;Ana;Oslo\nbo;Bo;Lima\ncy;Ana;Lima',
  'coded.csv': 'kuka,mikä,miten\nana,a,2\nbo,a,1\nbo,b,9',
  'shares.csv': 'item,p,n\na,0.5,40\nb,0.9,50',
  'escape.csv': 'item,difficulty\n\x1b[2Jq1,-1',
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
const itemcast = (line) => run(line.split(' '), { cwd });

test('the data go to stdout, and what was skipped to stderr', () => {
  const { stdout, stderr } = itemcast('convert bank.gift');
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 'a', answer: 0 },
    { id: 'c', answer: 1 },
  ]);
  expect(stderr).toMatch(/Read 2 questions and skipped 1 \(gift\).*line 3.*essay/s);
});

test('raw choices are scored by a bank', () => {
  const { stdout } = itemcast('convert raw.csv --bank bank.gift --to csv');
  expect(stdout).toBe('person,item,correct\nana,a,1\nana,c,0\nbo,a,0\nbo,c,1\ncy,a,1\ncy,c,1\n');
});

test('flags settle what the file leaves open', () => {
  expect(itemcast('convert coded.csv').status).toBe(2);
  const flags = '--column person=kuka --column item=2 --column correct=miten --recode 1=0,2=1 --missing 9';
  expect(JSON.parse(itemcast(`convert coded.csv ${flags} --json`).stdout)).toMatchObject({
    kind: 'responses',
    items: ['a', 'b'],
    responses: [
      { person: 'ana', correct: 1 },
      { person: 'bo', correct: 0 },
    ],
  });
});

test('--out saves a workbook, which reads back', () => {
  expect(itemcast('convert bank.gift --out bank.xlsx')).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(join(cwd, 'bank.xlsx'), 'latin1')).toMatch(/^PK/);
  expect(itemcast('convert bank.xlsx').stdout).toBe(itemcast('convert bank.gift').stdout);
});

test('many responses make one JSON document', () => {
  const rows = Array.from({ length: 6000 }, (_, k) => `p${k},1,0\n`);
  writeFileSync(join(cwd, 'many.csv'), `person,a,b\n${rows.join('')}`);
  const { responses } = JSON.parse(itemcast('convert many.csv --json').stdout);
  expect([responses.length, responses.at(-1)]).toEqual([12_000, { person: 'p5999', item: 'b', correct: 0 }]);
});

test('another command takes the same flags, and exports by extension', () => {
  expect(itemcast('calibrate raw.csv --bank bank.gift --out items.anc').status).toBe(0);
  expect(readFileSync(join(cwd, 'items.anc'), 'utf8')).toMatch(/^2 -?\d\.\d+ ; c ; calibrated SD/m);
});

test.each([
  ['convert raw.csv --column who=Login', /ROLE=HEADING/],
  ['convert bank.gift --to mirt', /holds only difficulties/],
  ['convert raw.csv --out raw.csv', /would overwrite/],
  ['calibrate raw.csv --out items.pdf', /--out-format/],
  ['calibrate raw.csv --key coded.csv --out coded.csv', /would overwrite/],
])('%s is refused', (line, message) => {
  expect(itemcast(line)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test("a file's escape codes do not reach a terminal", async () => {
  const terminal = openTerminal(['convert', 'escape.csv'], { cwd });
  expect(await terminal.see('Read 1 anchor')).toContain('item,difficulty\n\uFFFD[2Jq1,-1');
});

test('proportions come out with a difficulty, and still read back as proportions', () => {
  const { stdout } = itemcast('convert shares.csv --to csv --people 1,1');
  const [header, half, easy] = stdout.split('\n').map((line) => line.split(','));
  expect(header.slice(0, 2)).toEqual(['item', 'difficulty']);
  expect(Number(half[1])).toBeCloseTo(1, 4);
  expect(Number(easy[1])).toBeCloseTo(-1.5, 0);
  writeFileSync(join(cwd, 'again.csv'), stdout);
  expect(JSON.parse(itemcast('convert again.csv --json').stdout).anchors.rows[1]).toEqual({
    item: 'b',
    p: 0.9,
    n: 50,
  });
});
