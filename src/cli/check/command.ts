import { Option } from 'commander';
import { GROUPS } from './finding';
import { CheckOptions, DEFAULT_FAIL_ON, WAIVE } from './options';
import { CommandDefinition, repeat } from '../command';

const HELP = `
Each finding is in one of three groups:
${Object.entries(GROUPS).map(([group, meaning]) => `  ${group.padEnd(12)}${meaning}`).join('\n')}

To accept a finding on one object, list its id in the object's annotation
${WAIVE}. No cluster or cloud is contacted.

Examples:
  $ cdk8s-cloud-database check infrastructure/
  $ kustomize build prod | cdk8s-cloud-database check - --fail-on unsafe`;

export const checkCommand: CommandDefinition = (program, perform) => {
  program
    .command('check')
    .description('find mistakes in the database manifests of ACK, Config Connector and Crossplane before they are applied')
    .argument('<paths...>', 'YAML or JSON files, folders of them, or - for standard input')
    .addOption(
      new Option('--fail-on <group>', 'exit 1 on a finding of this group or a worse one')
        .choices(Object.keys(GROUPS))
        .default(DEFAULT_FAIL_ON),
    )
    .option('--waive <id>', 'accept the findings with this id on every object (repeatable)', repeat)
    .addOption(new Option('--format <format>', 'the output format').choices(['text', 'json', 'sarif']).default('text'))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addHelpText('after', HELP)
    .action((paths: string[], options: CheckOptions) => {
      return perform((io) => (require('./check') as typeof import('./check')).check(paths, options, io));
    });
};

/** What `check` finds in these files, for the validation plugin. */
export async function inspectFiles(paths: readonly string[], waive?: string[]): ReturnType<typeof import('./inspect').inspect> {
  const { readSources } = require('./sources') as typeof import('./sources');
  const { inspect } = require('./inspect') as typeof import('./inspect');
  return inspect(await readSources(paths, process), waive);
}
