/** A difficulty that was given, exact if `se` is 0. */
interface Measured {
  difficulty: number;
  se: number;
}

/** `correct` of `n` people, each right with probability logistic((centre - difficulty) / scale). */
export interface Tally {
  n: number;
  correct: number;
  centre: number;
  scale: number;
}

/** What people's answers say about one question's difficulty: its likelihood. */
export type Evidence = Measured | Tally;

export interface Normal {
  mean: number;
  variance: number;
}

export const isTally = (evidence: Evidence): evidence is Tally => 'n' in evidence;
export const isExact = (evidence: Evidence) => !isTally(evidence) && evidence.se === 0;

/** A finite reading with no prior: half an answer is added to each side of a tally. */
export function roughly(evidence: Evidence): Normal {
  if (!isTally(evidence)) return { mean: evidence.difficulty, variance: evidence.se ** 2 };
  const [right, wrong] = [evidence.correct + 0.5, evidence.n - evidence.correct + 0.5];
  return {
    mean: evidence.centre + evidence.scale * Math.log(wrong / right),
    variance: evidence.scale ** 2 * (1 / right + 1 / wrong),
  };
}

/** The moments of the posterior, and the log-probability of the evidence up to a constant. */
export function update(prior: Normal, evidence: Evidence): Normal & { logProbability: number } {
  const reading = roughly(evidence);
  const total = prior.variance + reading.variance;
  const gap = reading.mean - prior.mean;
  const combined = {
    mean: prior.mean + (gap * prior.variance) / total,
    variance: (prior.variance * reading.variance) / total,
  };
  if (isTally(evidence)) return integrate(prior, evidence, combined.mean);
  return { ...combined, logProbability: -(Math.log(total) + gap ** 2 / total) / 2 };
}

const nodes = 9;
const spacing = 0.7;

/** The trapezoid rule about the posterior's mode, in steps of its width there. */
function integrate(prior: Normal, { n, correct, centre, scale }: Tally, start: number) {
  let [mode, width] = [start, 1];
  for (let step = 0, change = 1; step < 50 && Math.abs(change) > 0.05 * width; step++) {
    const p = 1 / (1 + Math.exp((mode - centre) / scale));
    const curvature = (n * p * (1 - p)) / scale ** 2 + 1 / prior.variance;
    change = ((n * p - correct) / scale - (mode - prior.mean) / prior.variance) / curvature;
    mode += Math.max(-1, Math.min(1, change));
    width = 1 / Math.sqrt(curvature);
  }
  const logDensity = (difficulty: number) => {
    const logit = (centre - difficulty) / scale;
    const logSum = logit > 30 ? logit : Math.log(1 + Math.exp(logit));
    return correct * logit - n * logSum - (difficulty - prior.mean) ** 2 / (2 * prior.variance);
  };
  const peak = logDensity(mode);
  let [mass, first, second] = [0, 0, 0];
  for (let node = -nodes; node <= nodes; node++) {
    const offset = node * spacing * width;
    const density = Math.exp(logDensity(mode + offset) - peak);
    mass += density;
    first += density * offset;
    second += density * offset * offset;
  }
  return {
    mean: mode + first / mass,
    variance: second / mass - (first / mass) ** 2,
    logProbability: peak + Math.log((mass * width) / Math.sqrt(prior.variance)),
  };
}

/**
 * The normal measurement that would move `prior` just as the evidence does: the site of expectation
 * propagation (Minka 2001). Unlike a posterior mean it is not shrunk, and unlike the maximum of the likelihood
 * it is finite when everyone was right.
 */
export function asMeasurement(prior: Normal, evidence: Evidence): Normal {
  if (!isTally(evidence)) return roughly(evidence);
  const posterior = update(prior, evidence);
  const learnt = Math.max(1e-4, 1 - posterior.variance / prior.variance);
  return { mean: prior.mean + (posterior.mean - prior.mean) / learnt, variance: posterior.variance / learnt };
}
