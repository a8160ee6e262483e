import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { cacheCommand } from './commands/cache.ts';
import { calibrateCommand } from './commands/calibrate.ts';
import { convertCommand } from './commands/convert.ts';
import { demoCommand } from './commands/demo.ts';
import { doctorCommand } from './commands/doctor.ts';
import { evaluateCommand } from './commands/evaluate.ts';
import { linkCommand } from './commands/link.ts';
import { panelCommand } from './commands/panel.ts';
import { predictCommand } from './commands/predict.ts';
import { scratchCommand } from './commands/scratch.ts';
import { serveCommand } from './commands/serve.ts';
import { workerCommand } from './commands/worker.ts';
import { shortenHelp } from './short-help.ts';
import { interactive, paint, print } from './terminal.ts';
import { commandLine } from './text/command-line.ts';
import { reportUsageErrors } from './usage-errors.ts';

/** A command file imports only what its `--help` needs. Its action loads the rest. */
const commands = [
  demoCommand,
  predictCommand,
  linkCommand,
  scratchCommand,
  evaluateCommand,
  calibrateCommand,
  panelCommand,
  convertCommand,
  serveCommand,
  workerCommand,
  doctorCommand,
  cacheCommand,
];

const examples = `
Examples:
  itemcast        a guided run, which asks for your files
  itemcast predict bank.csv --responses answers.csv --report report.html`;

export async function runProgram(args: string[]): Promise<void> {
  if (args.length === 0 && interactive) return runGuided();
  const program = new Command('itemcast')
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText('after', examples);
  for (const command of commands) program.addCommand(shortenHelp(command()));
  reportUsageErrors(program, 'itemcast');
  await program.parseAsync(args, { from: 'user' });
}

/** Runs the very command that it prints, so the two cannot differ. */
async function runGuided() {
  const args = await (await import('./guided/guided-run.ts')).guidedArguments();
  print(['']);
  try {
    await runProgram(args);
  } finally {
    print(['', paint('bold', 'The same run as one command:'), `  ${commandLine(args)}`]);
  }
}
