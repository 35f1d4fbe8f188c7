import { Option } from 'commander';
import { DiffOptions, FAIL_LEVELS } from './options';
import { CommandDefinition, examples, repeat } from '../command';

export const diffCommand: CommandDefinition = (program, perform) => {
  program
    .command('diff')
    .description(
      'compare two synthesized outputs, say what the change does in the cloud, and exit 1 if it is dangerous or unknown',
    )
    .argument('<old>', 'the manifests that are deployed now: a file, a folder, or - for standard input')
    .argument('<new>', 'the manifests that you want to deploy')
    .option('--allow <change>', 'accept one change, by the name that diff prints for it (repeatable)', repeat)
    .option('--allow-file <file>', 'accept the changes that a file lists, one name on each line (repeatable)', repeat)
    .addOption(new Option(
      '--fail-on <level>',
      'exit 1 on a finding of this level or a worse one',
    ).choices(FAIL_LEVELS).default('unknown'))
    .option('--first-deployment', 'let OLD be missing or empty')
    .option('--environments', 'treat each subfolder or file of OLD and NEW as a separate environment')
    .option(
      '--title <title>',
      'the heading of the Markdown report, by which a workflow can find its earlier comment',
      'Databases',
    )
    .addOption(new Option('--format <format>', 'the output format').choices(['text', 'markdown', 'json']).default('text'))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .option('--verbose', 'also show the side effects of each change, such as a renamed Job')
    .option('--strict', "exit 1 on every change, except to this library's Jobs, scripts and Roles")
    .addHelpText('after', examples('diff deployed/ dist/', 'diff deployed/ dist/ --allow-file allowed.txt --format markdown'))
    .action((before: string, after: string, options: DiffOptions) => {
      return perform((io) => (require('./diff') as typeof import('./diff')).diff(before, after, options, io));
    });
};
