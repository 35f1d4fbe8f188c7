import { ExportOptions } from './options';
import { CommandDefinition, examples } from '../command';

export const exportCommand: CommandDefinition = (program, perform) => {
  const parent = program
    .command('export')
    .description('write synthesized manifests as a kustomize base or a Terraform module')
    .addHelpText('after', examples('export kustomize dist/ base/', 'export terraform dist/ databases/'));
  const add = (tool: 'kustomize' | 'terraform', description: string) =>
    parent
      .command(tool)
      .description(description)
      .argument('<in>', 'the synthesized manifests: a file, a folder, or - for standard input')
      .argument('<out>', 'the folder to write to')
      .option('--json', 'list the written files as JSON')
      .addHelpText('after', examples(`export ${tool} dist/ exported/`))
      .action((from: string, to: string, options: ExportOptions) => {
        return perform((io) => (require('./export') as typeof import('./export')).exportFor(tool, from, to, options, io));
      });

  add(
    'kustomize',
    "write a kustomize base in which an overlay's prefix, suffix and namespace also apply to references and to names in the " +
    'cloud',
  ).option(
    '--single-overlay',
    'keep the names in the cloud as they are; use this if only one overlay uses the base',
  );
  add('terraform', 'write a Terraform module for the hashicorp/kubernetes provider').option(
    '--namespace <name>',
    'the namespace for objects that have none',
  );
  parent
    .command('terraform-state')
    .description("migrate the state of a module that version 2 exported, and leave the Secrets' passwords out of it")
    .argument('<in>', 'the output of "terraform state pull": a file, or - for standard input')
    .argument('<out>', 'a new file, for "terraform state push"')
    .addHelpText('after', examples('export terraform-state old.tfstate new.tfstate'))
    .action((from: string, to: string) => {
      return perform((io) => (require('./terraform-state') as typeof import('./terraform-state')).exportState(from, to, io));
    });
};
