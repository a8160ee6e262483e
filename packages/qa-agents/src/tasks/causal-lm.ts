import type { Answer, ChoiceQuestion, Question, Scoring } from '@itemcast/contract';
import { mean } from 'simple-statistics';
import type { Model } from '../model/model.ts';
import { type Continuation, scoreContinuations } from './continuations.ts';
import { letteredOptions, letters, rotations } from './option-lists.ts';
import { choose, type Likelihood, logSumExp, typeIn } from './scores.ts';

/** Shows a small model the form of a short answer. */
const primer = `Mira keeps her old bicycle in the garden shed.
Question: Where does Mira keep her bicycle?
Answer: the garden shed

Question: What is the opposite of "early"?
Answer: late

`;

/** The texts whose likelihoods an answer needs, and how to make the answer from them. */
interface Plan {
  asks: { prompt: string; text: string }[];
  finish(likelihoods: Likelihood[]): Answer;
}

/** Gives [question][scoring] answers: null where the scoring does not apply, or the question is too long. */
export async function answerByLikelihood(
  model: Model,
  questions: Question[],
  scorings: Scoring[],
): Promise<(Answer | null)[][]> {
  const { architecture, tokenizer } = model;
  const continuations: Continuation[] = [];
  const indices = new Map<string, number>();

  async function enlist(plan: Plan | undefined) {
    if (!plan) return undefined;
    const encoded = await Promise.all(plan.asks.map((ask) => encodeAsk(model, ask)));
    if (
      encoded.some(
        ({ prompt, text }) => text.length === 0 || prompt.length + text.length > architecture.maxTokens,
      )
    )
      return undefined;
    const needs = plan.asks.map((ask, k) => {
      const key = JSON.stringify(ask);
      const index = indices.get(key) ?? continuations.push(encoded[k]) - 1;
      indices.set(key, index);
      return index;
    });
    return (all: Likelihood[]) => plan.finish(needs.map((index) => all[index]));
  }

  const finishers = [];
  for (const question of questions) {
    finishers.push(await Promise.all(scorings.map((scoring) => enlist(plans[scoring](question)))));
  }
  // The primer's last line breaks may be tokenized together with what follows them.
  const opening = architecture.source
    ? []
    : [...tokenizer.frame.open, ...(await tokenizer.ids(primer.trimEnd()))];
  const likelihoods = await scoreContinuations(model, continuations, opening);
  return finishers.map((row) => row.map((finish) => finish?.(likelihoods) ?? null));
}

/** A model with an encoder is tuned for instructions, so it needs no primer, and ends an answer with a token. */
async function encodeAsk(
  { tokenizer, architecture }: Model,
  { prompt, text }: Plan['asks'][number],
): Promise<Continuation> {
  const { open, close } = tokenizer.frame;
  if (!architecture.source)
    return { prompt: [...open, ...(await tokenizer.ids(primer + prompt))], text: await tokenizer.ids(text) };
  return {
    prompt: [...(await tokenizer.ids(prompt)), ...close],
    text: [...(await tokenizer.ids(text.trim())), ...(text.endsWith('\n') ? close : [])],
  };
}

const stemOf = ({ passage, question }: Question) => `${passage ? `${passage}\n` : ''}Question: ${question}\n`;

/** A typed answer must end where the key does, so its line break is scored too. */
const textsOf = (question: Question) =>
  question.type === 'choice'
    ? question.options.map((text) => ` ${text}`)
    : [...new Set(question.answers)].map((text) => ` ${text}\n`);

const logOf = ({ logProbability }: Likelihood) => logProbability;

const byText = (question: Question, stem: string): Plan => ({
  asks: textsOf(question).map((text) => ({ prompt: `${stem}Answer:`, text })),
  finish: (likelihoods) =>
    question.type === 'choice' ? choose(question, likelihoods.map(logOf)) : typeIn(likelihoods),
});

const plans: Record<Scoring, (question: Question) => Plan | undefined> = {
  text: (question) => byText(question, stemOf(question)),
  blind: (question) => byText(question, ''),
  letter: (question) =>
    question.type === 'choice' && question.options.length <= letters.length ? byLetter(question) : undefined,
};

/** Small models favour some letters, so the options are listed in two orders. */
function byLetter(question: ChoiceQuestion): Plan {
  const count = question.options.length;
  const orders = rotations(count, 2);
  return {
    asks: orders.flatMap((order) => {
      const prompt = `${stemOf(question)}${letteredOptions(question, order)}\nAnswer:`;
      return question.options.map((_, option) => ({ prompt, text: ` ${letters[order.indexOf(option)]}` }));
    }),
    finish(likelihoods) {
      const rounds = orders.map((_, round) =>
        likelihoods.slice(round * count, (round + 1) * count).map(logOf),
      );
      return choose(
        question,
        question.options.map((_, option) => mean(rounds.map((logs) => logs[option] - logSumExp(logs)))),
      );
    },
  };
}
