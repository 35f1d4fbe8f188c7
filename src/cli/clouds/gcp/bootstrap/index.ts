import { GcpFlags, readGcpFlags } from './flags';
import { GCP_MEANINGS } from './meanings';
import { gcpModule } from './module';
import { CloudBootstrap, controllerOption, records } from '../../../bootstrap/cloud';
import { repeat } from '../../../command';
import { isRecord } from '../../../../util/fields';

/** A Terraform module. */
export const bootstrap: CloudBootstrap<GcpFlags> = {
  meanings: GCP_MEANINGS,
  example: '--project acme-prod --namespace shop > main.tf.json',

  define: (command) => command
    .description('print a Terraform module, to save as main.tf.json: APIs, service accounts and narrow roles')
    .option('--project <id>', 'the project that holds the databases (required)')
    .addOption(controllerOption('config-connector', 'crossplane'))
    .option('--namespace <name>', 'a namespace that holds databases (repeatable; required for Config Connector)', repeat)
    .option('--cluster-project <id>', 'the project of the GKE cluster (default: --project)')
    .option('--host-project <id>', 'the host project of a Shared VPC that databases are in (repeatable)', repeat)
    .option('--encryption-key <name>', 'a Cloud KMS key that databases are encrypted with (repeatable)', repeat)
    .option('--alarms', 'also let the controllers manage alert policies, for addAlarms')
    .option(
      '--workload-identity',
      'also let the cluster create service accounts for WorkloadIdentity, and grant them a few fixed roles',
    )
    .option('--bucket <name>', 'a Cloud Storage bucket that workloads can be given access to (repeatable)', repeat),

  document: (flags, problems) => gcpModule(readGcpFlags(flags, problems)),

  resourcesOf: ({ resource }) => !isRecord(resource) || !isRecord(resource.google_service_account) ? undefined : new Map(
    records(resource).flatMap(([type, blocks]) => records(blocks).map(([name, block]) => [`${type}/${name}`, block])),
  ),
};
