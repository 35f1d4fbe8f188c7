import { Binding, GCP_WORKLOAD_ROLES, GcpIdentity, Login } from './identity-plan';
import { CloudIdentity, Cluster, ObjectGrant, Workload } from '../../model/cloud/identity';
import { DatabasePlan } from '../../model/plan/types';
import { ObjectAccess } from '../../model/props/access';
import { sha256, slug } from '../../util/names';

/** The last word of a role or a noun, and a hash of it with what it applies to. */
function keyOf(role: string, target: string): string {
  return `${slug(role.replace(/^.*\./, ''))}-${sha256(`${role} ${target}`).slice(0, 8)}`;
}

function bucketBindings({ kind, bucket }: ObjectGrant): Binding[] {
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

/** @see https://cloud.google.com/sql/docs/mysql/iam-logins */
function sqlName({ dialect }: DatabasePlan, email: string): string {
  return email.replace(dialect === 'postgresql' ? /\.gserviceaccount\.com$/ : /@.*/, '');
}

function loginOf(database: DatabasePlan, cluster: Cluster, { namespace }: Workload, email: string): Login {
  const { project = '', backend } = database.cloud;
  return {
    key: keyOf('login', `${project}/${database.identifier}`),
    username: database.dialect === 'postgresql' ? sqlName(database, email) : email,
    project,
    instance: database.identifier,
    instanceObject: backend === cluster.cloud.backend && database.namespace === namespace ? database.name : undefined,
  };
}

/** A service account, its bindings and its database users. */
export const identity: CloudIdentity<GcpIdentity> = {
  clusterName: { pattern: /^[a-z]([a-z0-9-]{0,38}[a-z0-9])?$/, fix: "use the GKE cluster's name" },
  bucketName: {
    pattern: /^(?!.*\.\.)(?!.*[^.]{64})[a-z0-9][a-z0-9._-]{1,220}[a-z0-9]$/,
    fix: "use one bucket's exact name, with no wildcard, path or scheme: 3 to 63 lowercase letters, digits, dots, _ and -",
  },
  // It leaves room for any project in a PostgreSQL user's name, `<account>@<project>.iam`.
  stemLength: 19,
  claimedRights: { keysOf: (grant) => bucketBindings(grant).map(({ key }) => key) },

  readAccountOrProject({ problems }, { project }) {
    if (project === undefined) {
      problems.add('cloud.project', undefined, "a Google service account needs a project; give Cloud.gcp the cluster's project");
    } else if (project.includes(':')) {
      problems.add('cloud.project', project, 'identities are not supported in a domain-scoped project; use another');
    }
    return project ?? '';
  },

  readLogin({ problems }, prop, { name, cloud }) {
    if (cloud.project === undefined) {
      const fix = 'give its Cloud.gcp a project, so that the grant can name it';
      problems.describe(prop, `for the database "${name}", whose project is not known`, fix);
    }
    return undefined;
  },

  sqlLogin: ({ principal }, { database }) => ({ name: sqlName(database, principal) }),

  plan(owner, cluster, grants) {
    const principal = `${owner.cloudName}@${cluster.accountOrProject}.iam.gserviceaccount.com`;
    const databases = grants.flatMap((grant) => (grant.kind === 'database-connect' ? [grant.database] : []));
    return {
      ...owner,
      principal,
      serviceAccountAnnotations: { 'iam.gke.io/gcp-service-account': principal },
      workloadMember: `serviceAccount:${cluster.accountOrProject}.svc.id.goog[${owner.namespace}/${owner.serviceAccount}]`,
      bindings: grants.flatMap((grant) =>
        grant.kind === 'database-connect' ? instanceBindings(grant.database) : bucketBindings(grant),
      ),
      logins: databases.map((database) => loginOf(database, cluster, owner, principal)),
    };
  },
};
