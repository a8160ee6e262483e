import type { Answer, ChoiceQuestion, Question, Scoring } from '@itemcast/contract';
import { mean } from 'simple-statistics';
import type { Model } from '../model/model.ts';
import { type Continuations, scoreContinuations } from './continuations.ts';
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
  asks: { prompt: string; texts: string[] }[];
  /** From [ask][text]. */
  finish(likelihoods: Likelihood[][]): Answer;
}

/** Gives [question][scoring] answers: null where the scoring does not apply, or the question is too long. */
export async function answerByLikelihood(
  model: Model,
  questions: Question[],
  scorings: Scoring[],
): Promise<(Answer | null)[][]> {
  const { architecture, tokenizer } = model;
  const fits = ({ prompt, texts }: Continuations) =>
    texts.every(({ length }) => length > 0 && prompt.length + length <= architecture.maxTokens);
  const encode = async (plan: Plan | undefined) => {
    const asks = await Promise.all(plan?.asks.map((ask) => encodeAsk(model, ask)) ?? []);
    return plan && asks.every(fits) ? { ...plan, asks } : undefined;
  };
  const rows = await Promise.all(
    questions.map((question) => Promise.all(scorings.map((scoring) => encode(plans[scoring](question))))),
  );
  // The primer's last line breaks may be tokenized together with what follows them.
  const opening = architecture.source
    ? []
    : [...tokenizer.frame.open, ...(await tokenizer.ids(primer.trimEnd()))];
  const likelihoods = await scoreContinuations(
    model,
    rows.flat().flatMap((plan) => plan?.asks ?? []),
    opening,
  );
  return rows.map((row) => row.map((plan) => plan?.finish(likelihoods.splice(0, plan.asks.length)) ?? null));
}

/** A model with an encoder is tuned for instructions, so it needs no primer, and ends an answer with a token. */
async function encodeAsk(
  { tokenizer, architecture }: Model,
  { prompt, texts }: Plan['asks'][number],
): Promise<Continuations> {
  const { open, close } = tokenizer.frame;
  if (!architecture.source) {
    return {
      prompt: [...open, ...(await tokenizer.ids(primer + prompt))],
      texts: await Promise.all(texts.map((text) => tokenizer.ids(text))),
    };
  }
  const ended = async (text: string) => [
    ...(await tokenizer.ids(text.trim())),
    ...(text.endsWith('\n') ? close : []),
  ];
  return { prompt: [...(await tokenizer.ids(prompt)), ...close], texts: await Promise.all(texts.map(ended)) };
}

const stemOf = ({ passage, question }: Question) => `${passage ? `${passage}\n` : ''}Question: ${question}\n`;

/** A typed answer must end where the key does, so its line break is scored too. */
const textsOf = (question: Question) =>
  question.type === 'choice'
    ? question.options.map((text) => ` ${text}`)
    : [...new Set(question.answers)].map((text) => ` ${text}\n`);

const logOf = ({ logProbability }: Likelihood) => logProbability;

const byText = (question: Question, stem: string): Plan => ({
  asks: [{ prompt: `${stem}Answer:`, texts: textsOf(question) }],
  finish: ([likelihoods]) =>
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
  return {
    asks: rotations(question.options.length, 2).map((order) => ({
      prompt: `${stemOf(question)}${letteredOptions(question, order)}\nAnswer:`,
      texts: question.options.map((_, option) => ` ${letters[order.indexOf(option)]}`),
    })),
    finish(likelihoods) {
      const rounds = likelihoods.map((round) => round.map(logOf));
      return choose(
        question,
        question.options.map((_, option) => mean(rounds.map((logs) => logs[option] - logSumExp(logs)))),
      );
    },
  };
}
