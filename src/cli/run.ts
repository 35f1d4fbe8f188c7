import { Command, CommanderError } from 'commander';
import { adoptCommand } from './adopt/command';
import { bootstrapCommand } from './bootstrap/command';
import { checkCommand } from './check/command';
import { CommandDefinition, examples, Exit, InputError, Io, PACKAGE } from './command';
import { connectCommand } from './connect/command';
import { diffCommand } from './diff/command';
import { exportCommand } from './export/command';
import { statusCommand } from './status/command';

/** The commands, in the order that the help lists them. */
const COMMANDS: readonly CommandDefinition[] = [
  checkCommand, diffCommand, statusCommand, connectCommand, exportCommand, adoptCommand, bootstrapCommand,
];

/** Runs the command line, given without the program's own name, and returns the exit code. */
export async function run(argv: readonly string[], io: Io): Promise<Exit> {
  let exit = Exit.FINE;
  const program = new Command('cdk8s-cloud-database')
    .description('Review, check, watch, connect to, export and adopt databases on ACK, Config Connector and Crossplane.')
    .version(PACKAGE.version)
    .addHelpText('after', '\nExits with 0 on success, 1 on a finding, and 2 on bad input or usage.')
    .addHelpText('after', examples('diff deployed/ dist/', 'status --namespace shop --wait', 'help check'))
    .configureOutput({ writeOut: (text) => io.stdout.write(text), writeErr: (text) => io.stderr.write(text) })
    .showHelpAfterError('(add --help for usage)')
    .exitOverride();
  for (const define of COMMANDS) {
    define(program, async (work) => {
      exit = await work(io);
    });
  }

  try {
    await program.parseAsync(argv, { from: 'user' });
    return exit;
  } catch (error) {
    if (error instanceof CommanderError) {
      return error.exitCode === 0 ? Exit.FINE : Exit.BAD_INPUT;
    }
    // Node.js would exit with 1, which a script would take for a finding.
    io.stderr.write(`error: ${error instanceof InputError ? error.message : ((error as Error).stack ?? error)}\n`);
    return Exit.BAD_INPUT;
  }
}
