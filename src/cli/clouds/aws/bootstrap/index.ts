import { Option } from 'commander';
import { AwsFlags, readAwsFlags } from './flags';
import { AWS_MEANINGS } from './meanings';
import { awsTemplate } from './template';
import { awsModule } from './terraform';
import { CloudBootstrap, controllerOption, Properties, records } from '../../../bootstrap/cloud';
import { repeat } from '../../../command';
import { isRecord } from '../../../../util/fields';

const FORMATS = ['cloudformation', 'terraform'];

function blocksOf(resource: unknown): Map<string, Properties> | undefined {
  return !isRecord(resource) || !isRecord(resource.aws_iam_role) ? undefined : new Map(
    records(resource).flatMap(([type, blocks]) => records(blocks).map(([name, block]) => [`${type}/${name}`, block])),
  );
}

/** A CloudFormation template, or the same as a Terraform module. */
export const bootstrap: CloudBootstrap<AwsFlags> = {
  meanings: AWS_MEANINGS,
  example: '--cluster prod --alarms > bootstrap.json',

  define: (command) => command
    .description('print a CloudFormation template or a Terraform module: a role per controller, and a permissions boundary')
    .option('--cluster <name>', 'the EKS cluster (required)')
    .addOption(controllerOption('ack', 'crossplane'))
    .option('--region <region>', "a region that holds databases (repeatable; default: the stack's region)", repeat)
    .option('--oidc-issuer <url>', 'use IRSA with this OIDC issuer, instead of EKS Pod Identity')
    .option('--monitoring-role <arn>', 'a role that databases may use for Enhanced Monitoring')
    .addOption(
      new Option(
        '--format <name>',
        'the output format; save the Terraform module as main.tf.json',
      ).choices(FORMATS).default(FORMATS[0]),
    )
    .option('--alarms', 'also create a role for the CloudWatch controller, which addAlarms needs')
    .option('--snapshots', "also grant the snapshot permissions that addSnapshot and a claim's source need")
    .option('--backup-copies', 'also let Crossplane copy automated backups to another region')
    .option(
      '--workload-identity',
      'also let the cluster create IAM roles for WorkloadIdentity, limited by the permissions boundary',
    )
    .option(
      '--bucket <name>',
      'an S3 bucket that workloads can be given access to, or a prefix such as "acme-*" (repeatable)',
      repeat,
    ),

  document(flags, problems) {
    const template = awsTemplate(readAwsFlags(flags, problems));
    return flags.format === 'terraform' ? awsModule(template) : template;
  },

  // Attributes such as `Condition` count as properties.
  resourcesOf: ({ Resources, resource }) => !isRecord(Resources) ? blocksOf(resource) : new Map(
    records(Resources).map(([id, { Type, Properties: properties, ...attributes }]) =>
      [`${String(Type)}/${id}`, { ...attributes, ...(isRecord(properties) && properties) }]),
  ),
};
