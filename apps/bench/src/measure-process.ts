import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';

export interface Measured {
  seconds: number;
  /** Resident memory of the process and its descendants together. Linux only; 0 elsewhere. */
  peakMegabytes: number;
  stdout: string;
}

/** Runs a program to its end, and throws if it fails. */
export async function measureProcess(
  command: string,
  args: string[],
  env: Record<string, string> = {},
): Promise<Measured> {
  const start = performance.now();
  const child = spawn(command, args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, kilobytes(child.pid, 'VmHWM'), treeKilobytes(child.pid));
  }, 25);
  try {
    const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    if (status !== 0) throw new Error(`${command} ${args.join(' ')} ended with status ${status}`);
    return { seconds: (performance.now() - start) / 1000, peakMegabytes: peak / 1024, stdout };
  } finally {
    clearInterval(sampler);
  }
}

/** The resident memory of this process's largest child: now, or at its peak. */
export function childMegabytes(field: 'VmRSS' | 'VmHWM'): number {
  return Math.max(...childrenOf(process.pid).map((child) => kilobytes(child, field))) / 1024;
}

/** A running process's resident memory: its own, its own at its peak, and with its descendants. */
export function megabytesOf(pid: number | undefined) {
  return {
    own: kilobytes(pid, 'VmRSS') / 1024,
    peak: kilobytes(pid, 'VmHWM') / 1024,
    tree: treeKilobytes(pid) / 1024,
  };
}

function childrenOf(pid: number | undefined): number[] {
  return readProc(`${pid}/task/${pid}/children`).split(' ').filter(Boolean).map(Number);
}

function treeKilobytes(pid: number | undefined): number {
  return childrenOf(pid).reduce((sum, child) => sum + treeKilobytes(child), kilobytes(pid, 'VmRSS'));
}

function kilobytes(pid: number | undefined, field: 'VmRSS' | 'VmHWM'): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readProc(`${pid}/status`))?.[1] ?? 0);
}

function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return ''; // The process ended between two samples.
  }
}
