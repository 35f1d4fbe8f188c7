import { AWS_WORKLOAD_ACTIONS, awsPartition, boundaryArn, podIdentityTrust, workloadRolePath } from './iam-names';
import { AwsIdentity } from './identity-plan';
import { AWS_NAMING } from './naming';
import { ACCOUNT, EKS_CLUSTER } from './plan/formats';
import { CloudIdentity, Cluster, DatabaseGrant, Grant, Workload } from '../../model/cloud/identity';
import { checkUsername } from '../../model/plan/sql-names';
import { DatabasePlan } from '../../model/plan/types';
import { DatabaseConnectOptions, ObjectAccess } from '../../model/props/access';
import { checkString, Fields, Format } from '../../util/fields';

/** IAM's limit for all the inline policies of a role. */
export const MAX_POLICY_CHARACTERS = 10_240;

/** What stands before and after a policy's statements, which are joined by commas. */
const POLICY_FRAME = ['{"Version":"2012-10-17","Statement":[', ']}'] as const;

function policyOf(statements: readonly string[]): string {
  return POLICY_FRAME.join(statements.join(','));
}

function allow(Action: readonly string[], Resource: string): string {
  return JSON.stringify({ Effect: 'Allow', Action, Resource });
}

/** A grant's statements, each as JSON. */
export function statementsOf({ cloud, accountOrProject }: Cluster, grant: Grant): string[] {
  const partition = awsPartition(cloud.region);
  if (grant.kind === 'database-connect') {
    const user = `dbuser:${grant.login?.resourceId}/${grant.login?.username}`;
    const { region } = grant.database.cloud;
    return [allow(AWS_WORKLOAD_ACTIONS.databaseConnect, `arn:${partition}:rds-db:${region}:${accountOrProject}:${user}`)];
  }
  const actions = grant.kind === ObjectAccess.READ ? AWS_WORKLOAD_ACTIONS.objectRead : AWS_WORKLOAD_ACTIONS.objectWrite;
  const bucket = `arn:${partition}:s3:::${grant.bucket}`;
  return [allow(actions.bucket, bucket), allow(actions.objects, `${bucket}/*`)];
}

function trustPolicy(cluster: Cluster, { namespace, serviceAccount }: Workload): string {
  const { cloud: { region }, accountOrProject } = cluster;
  const clusterArn = `arn:${awsPartition(region)}:eks:${region}:${accountOrProject}:cluster/${cluster.name}`;
  return policyOf([JSON.stringify(podIdentityTrust(clusterArn, namespace, serviceAccount))]);
}

function resourceIdFormat({ engine, identifier, cloud }: DatabasePlan): Format {
  const [prefix, query] = engine.startsWith('aurora')
    ? ['cluster', `describe-db-clusters --db-cluster-identifier ${identifier} --query 'DBClusters[0].DbClusterResourceId'`]
    : ['db', `describe-db-instances --db-instance-identifier ${identifier} --query 'DBInstances[0].DbiResourceId'`];
  return {
    pattern: new RegExp(`^${prefix}-[0-9A-Z]{10,64}$`),
    fix:
      `IAM knows a database only by the id that RDS gives it, "${prefix}-..."; create the database first, then pass ` +
      `{ resourceId } from: aws rds --region ${cloud.region} ${query}`,
  };
}

function loginFormat({ dialect }: DatabasePlan): Format {
  const longest = dialect === 'postgresql' ? 63 : 32;
  return {
    pattern: new RegExp(`^[A-Za-z]\\w{0,${longest - 1}}$`),
    fix: `give a username of up to ${longest} letters, digits and _, starting with a letter`,
  };
}

function readLogin(
  options: Fields<DatabaseConnectOptions>,
  _access: string,
  database: DatabasePlan,
  name: string,
): DatabaseGrant['login'] {
  const { problems } = options;
  const prop = options.prop('username');
  const given = options.raw('username') ?? name.replaceAll('-', '_');
  const username = checkString(problems, prop, given, loginFormat(database)) ?? '';
  checkUsername(problems, prop, username, AWS_NAMING, database.dialect);
  if (username === database.username) {
    problems.add(
      prop,
      username,
      'that is the master user, whose password would stop working if it used IAM authentication; choose another',
    );
  }
  return { resourceId: options.requiredString('resourceId', resourceIdFormat(database)) ?? '', username };
}

/** A role under the path and inside the boundary that `bootstrap aws` allows the cluster. */
export const identity: CloudIdentity<AwsIdentity> = {
  clusterName: EKS_CLUSTER,
  bucketName: {
    pattern: /^(?!.*\.\.)[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/,
    fix: "use one S3 bucket's exact name, with no wildcard, path or scheme: 3 to 63 lowercase letters, digits, dots and hyphens",
  },
  // IAM refuses a policy without statements, and would keep the old one.
  claimedRights: { frame: POLICY_FRAME, whenEmpty: JSON.stringify({ Effect: 'Deny', Action: '*', Resource: '*' }), statementsOf },
  readLogin,

  readAccountOrProject(fields) {
    fields.require('account', `the permissions boundary's ARN includes the AWS account; ${ACCOUNT.fix}`);
    return fields.requiredString('account', ACCOUNT) ?? '';
  },

  plan(owner, cluster, grants) {
    const partition = awsPartition(cluster.cloud.region);
    const rolePath = workloadRolePath(cluster.name);
    return {
      ...owner,
      principal: `arn:${partition}:iam::${cluster.accountOrProject}:role${rolePath}${owner.cloudName}`,
      cluster: cluster.name,
      rolePath,
      boundaryArn: boundaryArn(partition, cluster.accountOrProject, cluster.name),
      trustPolicy: trustPolicy(cluster, owner),
      policy: policyOf(grants.flatMap((grant) => statementsOf(cluster, grant))),
    };
  },

  // @see https://docs.aws.amazon.com/AmazonRDS/latest/UserGuide/UsingWithRDS.IAMDBAuth.DBAccounts.html
  sqlLogin: (_plan, { database, login }) => ({
    name: login?.username ?? '',
    method: database.dialect === 'postgresql' ? { name: 'rds_iam' } : { name: 'AWSAuthenticationPlugin', argument: 'RDS' },
  }),

  validate({ policy }, problems) {
    if (policy.length > MAX_POLICY_CHARACTERS) {
      const fix =
        `IAM allows ${MAX_POLICY_CHARACTERS} characters for a role's policies; split the workload, or use fewer buckets`;
      problems.describe('access', `a policy of ${policy.length} characters`, fix);
    }
  },

  forClaims(plan, policy) {
    // JSON has escaped the placeholders in the trust policy. The names that take their places need no escapes.
    const unescape = (text: string, mark: string): string => text.replace(JSON.stringify(mark), `"${mark}"`);
    return { ...plan, policy, trustPolicy: [plan.namespace, plan.serviceAccount].reduce(unescape, plan.trustPolicy) };
  },
};
