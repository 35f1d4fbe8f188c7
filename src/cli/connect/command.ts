import { ConnectOptions } from './options';
import { CommandDefinition, examples } from '../command';

export const connectCommand: CommandDefinition = (program, perform) => {
  program.command('connect')
    .description('open psql or mysql on a private database, through a short-lived pod; uses your kubectl')
    .argument('<name>', 'the database or claim')
    .argument('[arguments...]', "the client's own arguments, after --")
    .option('-u, --user <name>', "log in as this user, from addUser or a claim's spec.users")
    .option('--master', 'log in as the master user')
    .option('-n, --namespace <name>', 'the namespace of the database or user (default: that of the current context)')
    .option('--context <name>', 'the kubeconfig context to use')
    .option('--kubeconfig <file>', 'the kubeconfig file to use')
    .option('--image <image>', "an image with the engine's client (default: that of the users Job)")
    .addHelpText(
      'after',
      '\nExits with 0 if the client succeeds, 1 if the client fails or is interrupted,\nand 2 if it cannot start.',
    )
    .addHelpText('after', examples(
      'connect orders --user analyst --namespace shop',
      'connect orders --user analyst -- --csv < report.sql > report.csv',
    ))
    .action((name: string, args: string[], options: ConnectOptions) => {
      return perform((io) => (require('./connect') as typeof import('./connect')).connect(name, args, options, io));
    });
};
