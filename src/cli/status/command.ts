import { StatusOptions } from './options';
import { CommandDefinition, examples } from '../command';

export const statusCommand: CommandDefinition = (program, perform) => {
  program.command('status')
    .description('show whether each database in a cluster is ready, and if not, why; uses your kubectl')
    .argument('[names...]', 'the databases to show (default: all)')
    .option('-n, --namespace <name>', 'the namespace to look in (default: that of the current context)')
    .option('-A, --all-namespaces', 'look in every namespace')
    .option('--context <name>', 'the kubeconfig context to use')
    .option('--kubeconfig <file>', 'the kubeconfig file to use')
    .option('--json', 'print JSON')
    .option('--wait', 'wait until all are ready, with progress on standard error')
    .option('--timeout <duration>', 'how long --wait lasts, such as 90s, 20m or 1h30m (default: 45m)')
    .option('--fail-fast', 'end --wait at the first failure, even one that the controller will retry')
    .addHelpText(
      'after',
      '\nExits with 0 if all are ready, 1 if one is not or none is found, and 2 on bad usage\nor if the cluster cannot be read.',
    )
    .addHelpText('after', examples('status --all-namespaces', 'status orders --namespace shop --wait --timeout 30m'))
    .action((names: string[], options: StatusOptions) => {
      return perform((io) => (require('./status') as typeof import('./status')).status(names, options, io));
    });
};
