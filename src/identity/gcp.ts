import { ObjectAccess } from './access';
import { Grant, ObjectGrant } from './grants';
import { Host, Workload } from './host';
import { Binding, GcpIdentity, Login } from '../backends/identity';
import { GCP_WORKLOAD_ROLES } from '../plan/identity-names';
import { sha256, slug } from '../plan/names';
import { DatabasePlan } from '../plan/types';

/** The last word of a role or a noun, and a hash of it with what it applies to. */
function keyOf(role: string, target: string): string {
  return `${slug(role.replace(/^.*\./, ''))}-${sha256(`${role} ${target}`).slice(0, 8)}`;
}

export function bucketBindings({ kind, bucket }: ObjectGrant): Binding[] {
  const roles = kind === ObjectAccess.READ ? GCP_WORKLOAD_ROLES.objectRead : GCP_WORKLOAD_ROLES.objectWrite;
  return roles.map((role) => ({ key: keyOf(role, bucket), role, bucket }));
}

/** An instance has no policy of its own, so these are on its project, each with a condition that names one instance. */
function instanceBindings({ cloud: { project = '' }, identifier, replicas }: DatabasePlan): Binding[] {
  return [identifier, ...replicas.map((replica) => replica.identifier)].flatMap((instance) => {
    const resource = `projects/${project}/instances/${instance}`;
    const expression = `resource.name == "${resource}" && resource.service == "sqladmin.googleapis.com"`;
    const condition = { title: instance, expression };
    return GCP_WORKLOAD_ROLES.databaseConnect.map((role) => ({ key: keyOf(role, resource), role, project, condition }));
  });
}

function loginOf(database: DatabasePlan, host: Host, { namespace }: Workload, email: string): Login {
  const { project = '', backend } = database.cloud;
  return {
    key: keyOf('login', `${project}/${database.identifier}`),
    username: database.dialect === 'postgresql' ? email.replace(/\.gserviceaccount\.com$/, '') : email,
    project,
    instance: database.identifier,
    instanceObject: backend === host.cloud.backend && database.namespace === namespace ? database.name : undefined,
  };
}

type GcpPart = Pick<GcpIdentity, 'provider' | 'principal' | 'workloadMember' | 'bindings' | 'logins'>;

/** A service account, its bindings and its database users. */
export function gcpIdentity(host: Host, workload: Workload, cloudName: string, grants: readonly Grant[]): GcpPart {
  const principal = `${cloudName}@${host.realm}.iam.gserviceaccount.com`;
  const databases = grants.flatMap((grant) => (grant.kind === 'database-connect' ? [grant.database] : []));
  return {
    provider: 'gcp',
    principal,
    workloadMember: `serviceAccount:${host.realm}.svc.id.goog[${workload.namespace}/${workload.serviceAccount}]`,
    bindings: grants.flatMap((grant) =>
      grant.kind === 'database-connect' ? instanceBindings(grant.database) : bucketBindings(grant),
    ),
    logins: databases.map((database) => loginOf(database, host, workload, principal)),
  };
}
