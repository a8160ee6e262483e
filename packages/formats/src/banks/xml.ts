import { posix } from 'node:path';
import { unescape as decodePath } from 'node:querystring';
import { quote } from '@itemcast/contract';
import { inMemory } from '../content.ts';
import { toUtf8 } from '../decode.ts';
import { invalid } from '../faults.ts';
import { checkElements, childrenOf, type Element, findAll, parseMarkup, takeAll } from '../markup/tree.ts';
import { type Input, textOf } from '../source.ts';
import { markupFiles } from '../zip.ts';
import { type Draft, type Drafts, draftCounter } from './bank.ts';
import { moodleDrafts } from './moodle-xml.ts';
import { qti1Drafts } from './qti-1.ts';
import { type Linked, qti2Draft, qtiProse } from './qti-2.ts';

/** One file of Moodle XML or QTI. */
export function xmlDrafts(input: Input): Drafts {
  const root = parseMarkup(textOf(input), input.file, 'xml');
  const [top] = childrenOf(root);
  const found = draftsIn(root, input.file, () => undefined);
  if (!found) {
    const remedy = 'Give Moodle XML, a QTI item, or a whole QTI package as a zip file.';
    throw invalid(`The XML holds no questions; its first element is ${quote(top?.name ?? '')}.`, remedy, {
      file: input.file,
    });
  }
  if (root.isBroken && !found.drafts.some(({ skip }) => skip?.includes('XML'))) {
    const message = 'An element is never closed, so the file may have been cut short.';
    input.warnings.push({ code: 'broken-xml', message, place: { file: input.file, line: top?.line } });
  }
  return found;
}

/** A zipped package. Its test gives the order; then comes its manifest's, then the archive's. */
export async function packageDrafts(input: Input): Promise<Drafts> {
  const texts = new Map<string, string>();
  let elements = 0;
  for (const [path, bytes] of await markupFiles(input)) {
    const file = `${input.file}/${path}`;
    // Blackboard's .dat files are XML, but other programs' need not be.
    if (/\.dat$/i.test(path) && !bytes.subarray(0, 100).includes('<')) continue;
    const content = await toUtf8({ ...input, file, content: inMemory(bytes) });
    const text = textOf({ file, content });
    elements = checkElements(text, input.file, elements);
    texts.set(path, text);
  }
  const trees = new Map<string, Element>();
  for (const [path, text] of texts)
    trees.set(path, parseMarkup(text, `${input.file}/${path}`, /\.html?$/i.test(path) ? 'html' : 'xml'));
  const passages = new Map<string, ReturnType<Linked>>();
  const passageIn = (path: string) => {
    if (trees.has(path) && !passages.has(path)) {
      const prose = qtiProse(`${input.file}/${path}`);
      passages.set(path, { text: prose.of(trees.get(path)), hasPicture: prose.hasPicture });
    }
    return passages.get(path);
  };
  const resolve = (from: string, href = '') => posix.join(posix.dirname(from), decodePath(href));
  const listed = (name: string) =>
    [...trees].flatMap(([path, root]) =>
      findAll(root, name).map(({ attributes }) => resolve(path, attributes.get('href'))),
    );
  const inTest = new Set(listed('assessmentitemref'));

  const counted = draftCounter(input.file);
  let format: string | undefined;
  const drafts = new Map<unknown, Draft>();
  for (const path of new Set([...inTest, ...listed('resource'), ...trees.keys()])) {
    const [root, file] = [trees.get(path), `${input.file}/${path}`];
    const found = root && draftsIn(root, file, (href) => passageIn(resolve(path, href)), counted);
    if (!found && inTest.has(path))
      drafts.set(path, { place: { file }, fields: {}, skip: 'its file is missing or holds no item' });
    format ??= found?.format;
    for (const draft of found?.drafts ?? []) {
      // A course export repeats a question in each quiz and bank that uses it.
      const sameness = draft.id ? JSON.stringify([draft.id, draft.fields.question]) : draft;
      if (!drafts.has(sameness)) drafts.set(sameness, draft);
    }
  }
  if (!format)
    throw invalid('The archive holds no QTI or Moodle XML.', 'Give a QTI package, or an xlsx file.', {
      file: input.file,
    });
  return { format, drafts: [...drafts.values()] };
}

function draftsIn(
  root: Element,
  file: string,
  linked: Linked,
  counted = draftCounter(file),
): Drafts | undefined {
  const items = takeAll(root, 'assessmentitem');
  if (items.length > 0)
    return { format: 'qti', drafts: items.map((item) => counted(qti2Draft(item, file, linked))) };
  if (findAll(root, 'questestinterop').length > 0)
    return { format: 'qti-1.2', drafts: qti1Drafts(root, file) };
  return findAll(root, 'quiz').length > 0 && findAll(root, 'question').length > 0
    ? { format: 'moodle-xml', drafts: moodleDrafts(root, file) }
    : undefined;
}
