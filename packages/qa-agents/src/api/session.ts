import {
  type EngineChoice,
  type EngineName,
  type EngineReport,
  engineNameSchema,
  ItemcastError,
  type Problem,
  type RunOptions,
  toProblem,
} from '@itemcast/contract';
import type { JobQueue } from '@itemcast/jobs';
import { hubCacheFolder } from '../checkpoint/hub.ts';
import { forgetFailure, installNative } from '../engine/native/install.ts';
import { cacheFolder } from '../store/files.ts';
import type { WorkerHandlers } from '../worker/handlers.ts';
import { expectedFlops } from './cost.ts';
import { once } from './shared-work.ts';
import { startWorkers, workerCount } from './workers.ts';

/** Worker processes on an engine that is known to work. It needs no closing. */
export interface Session {
  engine: EngineName;
  /** Such as "TensorFlow 2.22.1, CPU, bfloat16". */
  detail: string;
  /** Operations a second in a large matrix product; 0 unless it runs on a real GPU. */
  gpuFlops: number;
  queue: JobQueue<WorkerHandlers>;
  /** How many jobs that queue runs at once. */
  size: number;
  /** For a job with nothing beside it: one worker with every core, where the engine can use them. */
  soloQueue: JobQueue<WorkerHandlers>;
}

/** Each engine is tried once in a process, and its workers then serve every caller. */
const outcomes = new Map<string, (run: RunOptions) => Promise<Session | Problem>>();
let toldOfFallback = false;
/** Long enough for the next snapshot to follow; then the memory that training took is given back. */
const soloIdleSeconds = 1;
/** A broken driver can hang instead of failing. */
const probeSeconds = 120;

/** A GPU must beat the processors by this much in one product, to make up for launching many small kernels. */
const gpuMargin = 4;

/** On this machine, or on the workers of the queue that ITEMCAST_QUEUE names. */
export async function openSession(choice: EngineChoice = 'auto', run: RunOptions = {}): Promise<Session> {
  const url = process.env.ITEMCAST_QUEUE;
  if (!url) return openLocalSession(choice, run);
  return (await import('../cluster/queue-session.ts')).openQueueSession(url, choice, run);
}

/** Sets the engine up if this is its first use. `auto` takes the fastest that works, and never a software GPU. */
export async function openLocalSession(choice: EngineChoice, run: RunOptions): Promise<Session> {
  if (choice !== 'auto') {
    const outcome = await tryEngine(choice, run);
    if ('queue' in outcome) return outcome;
    throw new ItemcastError(outcome);
  }
  const [native, webgpu] = await Promise.all([tryEngine('native', run), tryEngine('webgpu', run)]);
  const gpu = 'queue' in webgpu && webgpu.gpuFlops > 0 ? webgpu : undefined;
  if ('queue' in native) {
    return gpu && native.gpuFlops === 0 && gpu.gpuFlops > gpuMargin * (await expectedFlops()) ? gpu : native;
  }
  if (gpu) return gpu;
  if (!toldOfFallback) {
    const message = `Running on WebAssembly, which is much slower. ${native.message} ${native.remedy}`;
    run.onProgress?.({ type: 'notice', code: 'slow-engine', message });
  }
  toldOfFallback = true;
  return openLocalSession('wasm', run);
}

/** Tries every engine, even one whose set-up failed before. */
export async function reportEngines(run: RunOptions = {}): Promise<EngineReport> {
  await forgetFailure();
  const engines: EngineReport['engines'] = [];
  for (const name of engineNameSchema.options) {
    const outcome = await tryEngine(name, run);
    engines.push(
      'queue' in outcome
        ? { name, available: true, detail: outcome.detail }
        : { name, available: false, detail: outcome.message, remedy: outcome.remedy },
    );
  }
  const { engine } = await openLocalSession('auto', { signal: run.signal });
  return { inUse: engine, engines, cacheFolder: cacheFolder(), modelFolder: hubCacheFolder() };
}

function tryEngine(engine: EngineName, run: RunOptions): Promise<Session | Problem> {
  const key = `${engine} ${cacheFolder()} ${process.env.ITEMCAST_THREADS}`;
  const outcome = outcomes.get(key) ?? once((run) => start(engine, run));
  outcomes.set(key, outcome);
  return outcome(run);
}

async function start(engine: EngineName, run: RunOptions): Promise<Session | Problem> {
  try {
    if (engine === 'native') await installNative(run);
    const size = workerCount(engine);
    const queue = startWorkers(engine, size);
    const soloQueue = engine === 'wasm' ? queue : startWorkers(engine, 1, soloIdleSeconds);
    // WebGPU is often probed and then passed over, so that worker should not linger.
    const signal = AbortSignal.any([
      AbortSignal.timeout(probeSeconds * 1000),
      ...(run.signal ? [run.signal] : []),
    ]);
    const probed = await (engine === 'webgpu' ? soloQueue : queue).run('probe', null, { signal });
    return { engine, queue, size, soloQueue, ...probed };
  } catch (error) {
    run.signal?.throwIfAborted();
    const problem = toProblem(error);
    if (problem.code === 'engine-unavailable') return problem;
    const remedy =
      engine === 'native' ? `Delete ${cacheFolder('engine')} to set it up again.` : 'Choose another engine.';
    return {
      code: 'engine-unavailable',
      message: `The ${engine} engine does not start: ${problem.message}`,
      remedy,
    };
  }
}
