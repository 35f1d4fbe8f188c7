import { awsTemplate } from '../../bootstrap/aws';
import { gcpModule } from '../../bootstrap/gcp';
import { AwsFlags, GcpFlags, readAwsFlags, readGcpFlags } from '../../bootstrap/options';
import { Problems } from '../../plan/problems';
import { Exit, InputError, Io } from '../command';

function print(subject: string, io: Io, make: (problems: Problems) => object): Exit {
  const problems = new Problems();
  const document = make(problems);
  try {
    problems.throwIfAny(subject);
  } catch (error) {
    throw new InputError((error as Error).message);
  }
  problems.warnings.forEach((warning) => io.stderr.write(`warning: ${warning}\n`));
  io.stdout.write(`${JSON.stringify(document, undefined, 2)}\n`);
  return Exit.FINE;
}

export function printAws(flags: AwsFlags, io: Io): Exit {
  return print('bootstrap aws', io, (problems) => awsTemplate(readAwsFlags(flags, problems)));
}

export function printGcp(flags: GcpFlags, io: Io): Exit {
  return print('bootstrap gcp', io, (problems) => gcpModule(readGcpFlags(flags, problems)));
}
