import { COMMAND_CLOUDS } from '../clouds/registry';
import { CommandDefinition, examples, Exit, InputError, Io } from '../command';
import { Problems } from '../../util/problems';

function print(subject: string, io: Io, make: (problems: Problems) => object): Exit {
  const problems = new Problems();
  const document = make(problems);
  try {
    problems.throwIfAny(subject);
  } catch (error) {
    throw new InputError((error as Error).message);
  }
  problems.warnings.forEach(({ message }) => io.stderr.write(`warning: ${message}\n`));
  io.stdout.write(`${JSON.stringify(document, undefined, 2)}\n`);
  return Exit.FINE;
}

export const bootstrapCommand: CommandDefinition = (program, perform) => {
  const parent = program.command('bootstrap')
    .description('print the IAM setup for the controllers, which an administrator applies once; it calls no cloud');

  const examplesOfAll: string[] = [];
  parent.addHelpText('after', () => examples(...examplesOfAll));

  for (const [name, { bootstrap }] of Object.entries(COMMAND_CLOUDS)) {
    if (bootstrap) {
      const command = parent.command(name);
      bootstrap.define(command);
      examplesOfAll.push(`bootstrap ${name} ${bootstrap.example}`);
      command.addHelpText('after', examples(...examplesOfAll.slice(-1)));
      command.action((flags: unknown) =>
        perform((io) => print(`bootstrap ${name}`, io, (problems) => bootstrap.document(flags, problems))));
    }
  }
};
