import { Option } from 'commander';
import { AdoptOptions } from './options';
import { CommandDefinition, examples, repeat } from '../command';

export const adoptCommand: CommandDefinition = (program, perform) => {
  program
    .command('adopt')
    .description('print a cdk8s program that adopts the databases in a Terraform state, and the "removed" blocks for Terraform')
    .argument('<state>', 'a state file, or the output of "terraform show -json"; - for standard input')
    .option('--environment <name>', 'the environment for Cloud.aws or Cloud.gcp, such as prod', 'prod')
    .option('--namespace <name>', 'the Kubernetes namespace for the databases', 'default')
    .option('--crossplane', "use Crossplane's providers instead of ACK and Config Connector")
    .option('--only <address>', 'adopt only this resource, or those in this module (repeatable)', repeat)
    .addOption(
      new Option('--format <format>', 'the output format; hcl prints only the "removed" blocks')
        .choices(['typescript', 'hcl', 'json'])
        .default('typescript'),
    )
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addHelpText('after', examples('adopt state.json --namespace shop > main.ts', 'adopt state.json --format hcl > removed.tf'))
    .action((state: string, options: AdoptOptions) => {
      return perform((io) => (require('./adopt') as typeof import('./adopt')).adopt(state, options, io));
    });
};
