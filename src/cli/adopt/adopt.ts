import { planHandover } from './handover';
import { AdoptOptions } from './options';
import { programOf } from './program';
import { hclOf } from './release';
import { readState } from './state';
import { Exit, InputError, Io, printable } from '../command';
import { inputName } from '../input/files';
import { ENVIRONMENT } from '../../model/cloud/location';
import { NAMESPACE } from '../../util/names';

export async function adopt(path: string, options: AdoptOptions, io: Io): Promise<Exit> {
  for (const [option, format] of [
    ['environment', ENVIRONMENT],
    ['namespace', NAMESPACE],
  ] as const) {
    if (!format.pattern.test(options[option])) {
      throw new InputError(`--${option} is ${JSON.stringify(options[option])}: ${format.fix}`);
    }
  }
  const handover = planHandover(await readState(path, io), options);
  const { adopted, kept, networks } = handover;
  if (adopted.length + kept.length + networks.size === 0) {
    throw new InputError(
      `${inputName(path)}: the state has no RDS or Cloud SQL database and no network; ` +
      'check that it is from the right Terraform workspace',
    );
  }

  // A state without databases still gives its networks, for new ones.
  const isEmpty = adopted.length === 0 && kept.length > 0;
  const [typescript, hcl] = [isEmpty ? '' : programOf(handover, options), hclOf(handover.releases)];
  const summary = {
    adopted: adopted.map(({ resource, name, notes }) => ({ address: resource.address, name, notes })),
    kept,
  };
  const json = `${JSON.stringify({ ...summary, typescript, hcl }, undefined, 2)}\n`;
  io.stdout.write({ typescript, hcl, json }[options.format]);

  const problems = kept.filter(({ problem }) => problem || isEmpty);
  problems.forEach(({ address, reason }) => io.stderr.write(`${printable(`not adopted: ${address}: ${reason}`)}\n`));
  return problems.length > 0 ? Exit.FINDING : Exit.FINE;
}
