import { Option } from 'commander';
import type { AwsFlags, GcpFlags } from '../../bootstrap/options';
import { CommandDefinition, repeat } from '../command';

function work(): typeof import('./print') {
  return require('./print') as typeof import('./print');
}

function controller(own: string): Option {
  return new Option('--controller <name>', 'the controller that the cluster runs').choices([own, 'crossplane']).default(own);
}

export const bootstrapCommand: CommandDefinition = (program, perform) => {
  const bootstrap = program.command('bootstrap')
    .description('print what an administrator applies once to give the controllers their rights; calls no cloud');

  bootstrap.command('aws')
    .description('print a CloudFormation template: a role per controller, and a permissions boundary')
    .option('--cluster <name>', 'the EKS cluster (required)')
    .addOption(controller('ack'))
    .option('--region <region>', 'a region that holds databases; repeatable (default: the stack\'s)', repeat)
    .option('--oidc-issuer <url>', 'trust the controllers through IRSA with this issuer, not through Pod Identity')
    .option('--monitoring-role <arn>', 'a role that databases may use for Enhanced Monitoring')
    .option('--workload-identity', 'also let the cluster make roles for workloads, inside the boundary')
    .option('--bucket <name>', 'a bucket that workloads can be given, or a prefix and a star; repeatable', repeat)
    .action((flags: AwsFlags) => perform((io) => work().printAws(flags, io)));

  bootstrap.command('gcp')
    .description('print a Terraform module, to save as main.tf.json: APIs, service accounts and narrow roles')
    .option('--project <id>', 'the project that holds the databases (required)')
    .addOption(controller('config-connector'))
    .option('--namespace <name>', 'a namespace that holds databases; repeatable (required for Config Connector)', repeat)
    .option('--cluster-project <id>', 'the project of the GKE cluster (default: --project)')
    .option('--workload-identity', 'also let the cluster make service accounts for workloads and grant them a few roles')
    .option('--bucket <name>', 'a bucket that workloads can be given; repeatable', repeat)
    .action((flags: GcpFlags) => perform((io) => work().printGcp(flags, io)));
};
