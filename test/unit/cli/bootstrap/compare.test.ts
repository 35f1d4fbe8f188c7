import { ISSUER, printed } from './print';
import { compareTemplates, isBootstrapTemplate } from '../../../../src/cli/bootstrap/compare';

const AWS = 'aws --cluster prod';
const GCP = 'gcp --project acme-prod --namespace shop';

function summary(before: unknown, after: unknown) {
  return compareTemplates(before, after)
    .map(({ severity, resource, change }) => `${severity} ${resource.split('/')[1]}:${change}`);
}

test.each([
  [AWS, AWS, []],
  [GCP, GCP, []],
  [AWS, `${AWS} --workload-identity`,
    ['AckEksRole', 'AckEksAssociation', 'AckIamRole', 'AckIamAssociation'].map((id) => `safe ${id}:added`)],
  [`${AWS} --workload-identity`, AWS,
    ['AckEksRole', 'AckEksAssociation', 'AckIamRole', 'AckIamAssociation'].map((id) => `destructive ${id}:removed`)],
  [AWS, `${AWS} --oidc-issuer ${ISSUER}`,
    ['risky AckEc2Role:trust', 'destructive AckEc2Association:removed', 'risky AckRdsRole:trust',
      'destructive AckRdsAssociation:removed']],
  [`${AWS} --region eu-west-1`, `${AWS} --region eu-west-1 --region eu-north-1`,
    ['risky AckEc2Role:rights-gained', 'risky AckRdsRole:rights-gained']],
  [`${AWS} --workload-identity --bucket one --bucket two`, `${AWS} --workload-identity --bucket two`,
    ['risky WorkloadBoundary:rights-lost']],
  [`${GCP} --namespace blog`, GCP,
    ['cnrm_blog', 'cnrm-controller-manager-blog', 'cnrm_blog_databases',
      'cnrm_blog_networks'].map((id) => `destructive ${id}:removed`)],
  [GCP, `${GCP} --cluster-project acme-gke`, ['destructive cnrm-controller-manager-shop:member']],
])('%s, then %s', async (before, after, expected) => {
  expect(summary(await printed(before), await printed(after))).toEqual(expected);
});

test('a key that is left out is named as what suspends the instances', async () => {
  const before = await printed(`${GCP} --encryption-key projects/acme-keys/locations/europe-west1/keyRings/sql/cryptoKeys/main`);
  expect(compareTemplates(before, await printed(GCP))).toMatchObject([
    { severity: 'destructive', change: 'removed', message: expect.stringContaining('suspends every instance') },
  ]);
});

test('another cluster\'s name replaces every identity, and says so', async () => {
  const changes = compareTemplates(await printed(AWS), await printed('aws --cluster prod2'));
  expect(new Set(changes.filter(({ severity }) => severity === 'destructive').map(({ resource }) => resource)).size).toBe(5);
  expect(changes).toContainEqual({
    severity: 'destructive',
    resource: 'AWS::IAM::Role/AckRdsRole',
    change: 'RoleName',
    message: 'RoleName changes from "prod-ack-rds" to "prod2-ack-rds", which deletes the role and creates another',
  });
});

const statements = (it: any, id: string) => it.Resources[id].Properties.Policies[0].PolicyDocument.Statement;

test.each<[string, string, (it: any) => unknown, string[]]>([
  ['a new logical id', AWS, (it) => {
    it.Resources.Renamed = it.Resources.AckRdsRole;
    delete it.Resources.AckRdsRole;
  }, ['destructive AckRdsRole:removed', 'safe Renamed:added']],
  ['the boundary\'s description', AWS, (it) => (it.Resources.WorkloadBoundary.Properties.Description = 'new'),
    ['destructive WorkloadBoundary:Description']],
  ['a role\'s description', AWS, (it) => (it.Resources.AckRdsRole.Properties.Description = 'new'),
    ['safe AckRdsRole:Description']],
  ['a managed policy', AWS, (it) => (it.Resources.AckRdsRole.Properties.ManagedPolicyArns = ['arn']),
    ['risky AckRdsRole:ManagedPolicyArns']],
  ['a condition on a role', AWS, (it) => (it.Resources.AckRdsRole.Condition = 'Never'), ['risky AckRdsRole:Condition']],
  ['reordered statements', AWS, (it) => statements(it, 'AckRdsRole').reverse()[0].Action.reverse(), []],
  ['a lifted denial', `${AWS} --workload-identity`, (it) => statements(it, 'AckIamRole').pop(),
    ['risky AckIamRole:denials-lifted']],
  ['a dropped condition', `${AWS} --workload-identity`, (it) => delete statements(it, 'AckIamRole')[1].Condition,
    ['risky AckIamRole:rights-lost', 'risky AckIamRole:rights-gained']],
  ['a resource that is no object', AWS, (it) => (it.Resources.AckRdsRole = null),
    ['destructive AckRdsRole:removed', 'safe AckRdsRole:added']],
  ['an API that leaves', GCP, (it) => delete it.resource.google_project_service.compute, ['safe compute:removed']],
  ['a lost permission', GCP, (it) => it.resource.google_project_iam_custom_role.databases.permissions.pop(),
    ['risky databases:rights-lost']],
])('%s', async (_what, args, edit, expected) => {
  const edited = await printed(args);
  edit(edited);
  expect(summary(await printed(args), edited)).toEqual(expected);
});

test('only two templates of one cloud compare', async () => {
  const [aws, gcp] = [await printed(AWS), await printed(GCP)];
  expect([aws, gcp, { kind: 'Secret', Resources: {} }, { resource: {} }, null].map(isBootstrapTemplate))
    .toEqual([true, true, false, false, false]);
  expect(() => compareTemplates(aws, gcp)).toThrow('compare two outputs of "bootstrap aws" or two of "bootstrap gcp"');
});
