import { Prose } from '../markup/prose.ts';
import { childrenOf, type Element, rawText, takeAll } from '../markup/tree.ts';
import { parseNumber } from '../spelling.ts';
import {
  type Answering,
  brokenXml,
  choiceOf,
  draftOf,
  instruction,
  severalKeys,
  topicOf,
  typedOf,
  unreadType,
} from './answers.ts';
import type { Draft } from './bank.ts';

export function moodleDrafts(quiz: Element, file: string): Draft[] {
  let topic: string | undefined;
  return takeAll(quiz, 'question').flatMap((question) => {
    const part = (name: string) => childrenOf(question, name)[0];
    const type = question.attributes.get('type')?.toLowerCase() ?? '';
    if (type === 'category') {
      topic = topicOf(rawText(part('category')));
      return [];
    }
    const prose = new Prose(file);
    const text = textOf(part('questiontext'), prose);
    const answering = question.isBroken ? brokenXml : answeringOf(question, type, prose);
    const hasPicture = prose.hasPicture || rawText(part('image')).trim() !== '' || undefined;
    const place = { file, line: question.line };
    const [id, name] = [rawText(part('idnumber')).trim(), rawText(part('name')).trim()];
    return draftOf({ place, id, name, fields: { question: text, topic, hasPicture } }, answering);
  });
}

function answeringOf(question: Element, type: string, prose: Prose): Answering {
  const answers = childrenOf(question, 'answer');
  const isKey = (answer: Element) => (parseNumber(answer.attributes.get('fraction') ?? '') ?? 0) > 99.9;
  switch (type) {
    case 'multichoice':
    case 'truefalse':
      if (/^(false|0)$/i.test(rawText(childrenOf(question, 'single')[0]).trim()))
        return { skip: severalKeys };
      return choiceOf(answers.map((answer) => ({ text: textOf(answer, prose), isKey: isKey(answer) })));
    case 'shortanswer':
      return typedOf(answers.filter(isKey).map((answer) => rawText(childrenOf(answer, 'text')[0]).trim()));
    default:
      return type === 'description' ? instruction : unreadType(type);
  }
}

/** HTML is usually escaped or in CDATA, but files written by hand put it straight in the XML. */
function textOf(holder: Element | undefined, prose: Prose): string {
  const [text = holder] = childrenOf(holder, 'text');
  if (childrenOf(text).length > 0) return prose.of(text);
  return holder?.attributes.get('format') === 'plain_text'
    ? rawText(text).trim()
    : prose.ofHtml(rawText(text));
}
