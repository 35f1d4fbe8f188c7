import { ObjectAccess } from './access';
import { Grant } from './grants';
import { Host, Workload } from './host';
import { AwsIdentity } from '../backends/identity';
import { AWS_WORKLOAD_ACTIONS, awsPartition, boundaryArn, podIdentityTrust, workloadRolePath } from '../plan/identity-names';

/** IAM's limit for all the inline policies of a role. */
export const MOST_POLICY_CHARACTERS = 10_240;

/** What stands before and after a policy's statements, which are joined by commas. */
export const POLICY_FRAME = ['{"Version":"2012-10-17","Statement":[', ']}'] as const;

function policyOf(statements: readonly string[]): string {
  return POLICY_FRAME.join(statements.join(','));
}

function allow(Action: readonly string[], Resource: string): string {
  return JSON.stringify({ Effect: 'Allow', Action, Resource });
}

/** A grant's statements, each as JSON. */
export function statementsOf({ cloud, realm }: Host, grant: Grant): string[] {
  const partition = awsPartition(cloud.region);
  if (grant.kind === 'database-connect') {
    const user = `dbuser:${grant.login?.resourceId}/${grant.login?.username}`;
    return [
      allow(AWS_WORKLOAD_ACTIONS.databaseConnect, `arn:${partition}:rds-db:${grant.database.cloud.region}:${realm}:${user}`),
    ];
  }
  const actions = grant.kind === ObjectAccess.READ ? AWS_WORKLOAD_ACTIONS.objectRead : AWS_WORKLOAD_ACTIONS.objectWrite;
  const bucket = `arn:${partition}:s3:::${grant.bucket}`;
  return [allow(actions.bucket, bucket), allow(actions.objects, `${bucket}/*`)];
}

function trustPolicy({ cloud: { region }, cluster, realm }: Host, { namespace, serviceAccount }: Workload): string {
  const clusterArn = `arn:${awsPartition(region)}:eks:${region}:${realm}:cluster/${cluster}`;
  return policyOf([JSON.stringify(podIdentityTrust(clusterArn, namespace, serviceAccount))]);
}

type AwsPart = Pick<
  AwsIdentity,
  'provider' | 'principal' | 'cluster' | 'rolePath' | 'boundaryArn' | 'trustPolicy' | 'policy'
>;

/** A role under the path and inside the boundary that `bootstrap aws` allows the cluster. */
export function awsIdentity(host: Host, workload: Workload, cloudName: string, grants: readonly Grant[]): AwsPart {
  const { cloud, cluster, realm } = host;
  const partition = awsPartition(cloud.region);
  const rolePath = workloadRolePath(cluster);
  return {
    provider: 'aws',
    principal: `arn:${partition}:iam::${realm}:role${rolePath}${cloudName}`,
    cluster,
    rolePath,
    boundaryArn: boundaryArn(partition, realm, cluster),
    trustPolicy: trustPolicy(host, workload),
    policy: policyOf(grants.flatMap((grant) => statementsOf(host, grant))),
  };
}
