import { ISSUER, printed, resolved } from './print';
import { cli } from '../cli';
import { MAX_S3_BUCKETS } from '../../../../src/cli/clouds/aws/bootstrap/flags';

function names(template: any) {
  return Object.entries<any>(template.Resources).map(([id, { Properties: it }]) => (it.ServiceAccount
    ? `${id} ${it.ClusterName}/${it.Namespace}/${it.ServiceAccount}`
    : `${id} ${it.Path}${it.RoleName ?? it.ManagedPolicyName}`));
}

function addresses(module: any) {
  return Object.entries<any>(module.resource).flatMap(([type, blocks]) => Object.entries<any>(blocks).map(([name, block]) =>
    `${type}.${name} ${block.account_id ?? block.role_id ?? block.service ?? block.bucket ?? ''}`.trim()));
}

function bucketFlags(count: number) {
  return Array.from({ length: count }, (_, index) => `--bucket ${String(index).padStart(63, 'b')}`).join(' ');
}

// A change to any line here deletes an identity from the account of everyone who upgrades. Add lines; never edit one.
describe('what is in people\'s accounts', () => {
  const BOUNDARY = 'WorkloadBoundary /cdk8s-cloud-database/prod-workload-boundary';
  const ACK = [
    'AckEc2Role /cdk8s-cloud-database/prod-ack-ec2',
    'AckEc2Association prod/ack-system/ack-ec2-controller',
    'AckRdsRole /cdk8s-cloud-database/prod-ack-rds',
    'AckRdsAssociation prod/ack-system/ack-rds-controller',
  ];

  test.each([
    ['', [BOUNDARY, ...ACK]],
    ['--workload-identity', [
      BOUNDARY,
      ...ACK,
      'AckEksRole /cdk8s-cloud-database/prod-ack-eks',
      'AckEksAssociation prod/ack-system/ack-eks-controller',
      'AckIamRole /cdk8s-cloud-database/prod-ack-iam',
      'AckIamAssociation prod/ack-system/ack-iam-controller',
    ]],
    [`--oidc-issuer ${ISSUER}`, [BOUNDARY, ACK[0], ACK[2]]],
    ['--controller crossplane --workload-identity', [
      BOUNDARY,
      'CrossplaneEc2Role /cdk8s-cloud-database/prod-crossplane-ec2',
      'CrossplaneEc2Association prod/crossplane-system/provider-aws-ec2',
      'CrossplaneRdsRole /cdk8s-cloud-database/prod-crossplane-rds',
      'CrossplaneRdsAssociation prod/crossplane-system/provider-aws-rds',
      'CrossplaneEksRole /cdk8s-cloud-database/prod-crossplane-eks',
      'CrossplaneEksAssociation prod/crossplane-system/provider-aws-eks',
      'CrossplaneIamRole /cdk8s-cloud-database/prod-crossplane-iam',
      'CrossplaneIamAssociation prod/crossplane-system/provider-aws-iam',
    ]],
  ])('aws %s', async (flags, expected) => {
    const template = await printed(`aws --cluster prod ${flags}`);
    expect(names(template)).toEqual(expected);
    expect(template.Resources.WorkloadBoundary.Properties.Description)
      .toBe('The most that a role made from inside the cluster can do');
  });

  const APIS = ['cloudresourcemanager', 'compute', 'iam', 'iamcredentials', 'servicenetworking', 'sqladmin']
    .map((api) => `google_project_service.${api} ${api}.googleapis.com`);
  const ROLES = ['databases', 'networks', 'accounts', 'logins', 'buckets']
    .map((role) => `google_project_iam_custom_role.${role} cdk8sCloudDatabase.${role}`);

  test.each([
    ['--namespace shop', [
      ...ROLES.slice(0, 2),
      'google_service_account.cnrm_shop cnrm-shop',
      'google_service_account_iam_member.cnrm-controller-manager-shop',
      'google_project_iam_member.cnrm_shop_databases',
      'google_project_iam_member.cnrm_shop_networks',
    ]],
    ['--controller crossplane --workload-identity --bucket reports.example.com', [
      ...ROLES,
      'google_service_account.crossplane crossplane-providers',
      ...['compute', 'servicenetworking', 'sql', 'cloudplatform', 'storage']
        .map((it) => `google_service_account_iam_member.provider-gcp-${it}`),
      ...['databases', 'networks', 'accounts', 'logins'].map((it) => `google_project_iam_member.crossplane_${it}`),
      'google_storage_bucket_iam_member.crossplane_reports-example-com_cb506cd0 reports.example.com',
    ]],
  ])('gcp %s', async (flags, expected) => {
    expect(addresses(await printed(`gcp --project acme-prod ${flags}`))).toEqual([...APIS, ...expected]);
  });

  test('names that are too long are cut and hashed', async () => {
    const { Resources } = await printed(`aws --cluster ${'c'.repeat(100)}`);
    expect(Resources.AckRdsRole.Properties.RoleName).toBe(`${'c'.repeat(47)}-bdcdc9e9-ack-rds`);
    const { resource } = await printed(`gcp --project acme-prod --namespace ${'n'.repeat(63)}`);
    expect(Object.values<any>(resource.google_service_account)[0].account_id).toBe(`cnrm-${'n'.repeat(16)}-3852558d`);
  });
});

describe('gcp', () => {
  test('each namespace\'s controller acts as its own account, from the cluster\'s project', async () => {
    const { resource } = await printed('gcp --project acme-data --cluster-project acme-gke --namespace shop --namespace blog');
    expect(Object.values(resource.google_service_account_iam_member)).toEqual(['blog', 'shop'].map((namespace) => ({
      service_account_id: `\${google_service_account.cnrm_${namespace}.name}`,
      role: 'roles/iam.workloadIdentityUser',
      member: `serviceAccount:acme-gke.svc.id.goog[cnrm-system/cnrm-controller-manager-${namespace}]`,
    })));
  });

  test("the rights on workloads' service accounts are in the cluster's project, where those are made", async () => {
    const { resource } = await printed('gcp --project acme-data --cluster-project acme-gke --namespace shop --workload-identity');
    const projects = (type, prefix = '') => ['accounts', 'logins', 'databases'].map(
      role => resource[type][prefix + role].project,
    );
    expect(projects('google_project_iam_custom_role')).toEqual(['acme-gke', 'acme-data', 'acme-data']);
    expect(projects('google_project_iam_member', 'cnrm_shop_')).toEqual(['acme-gke', 'acme-data', 'acme-data']);
  });

  test("a Shared VPC's host gets its API, and lets each controller use its networks", async () => {
    const { resource } = await printed('gcp --project acme-prod --namespace shop --namespace blog --host-project acme-host');
    const inHost = (type) => Object.values<any>(resource[type]).filter(({ project }) => project === 'acme-host');
    expect(inHost('google_project_service')).toMatchObject([
      { service: 'servicenetworking.googleapis.com', disable_on_destroy: false },
    ]);
    expect(inHost('google_project_iam_member')).toMatchObject(['blog', 'shop'].map((namespace) => (
      { role: 'roles/compute.networkUser', member: `\${google_service_account.cnrm_${namespace}.member}` }
    )));
  });

  test("each key, whatever its ring, is granted to Cloud SQL's service agent and to no controller", async () => {
    const keys = ['a', 'b'].map((ring) => `projects/acme-keys/locations/europe-west1/keyRings/${ring}/cryptoKeys/sql`);
    const flags = keys.flatMap((key) => ['--encryption-key', key]);
    const { stdout, stderr } = await cli(['bootstrap', 'gcp', '--project', 'acme-prod', '--namespace', 'shop', ...flags]);
    const { data, resource } = JSON.parse(stdout);
    expect(data.google_project.databases.project_id).toBe('acme-prod');
    expect(Object.values(resource.google_kms_crypto_key_iam_member)).toMatchObject(keys.map((key) => ({
      crypto_key_id: key,
      role: 'roles/cloudkms.cryptoKeyEncrypterDecrypter',
      member: 'serviceAccount:service-${data.google_project.databases.number}@gcp-sa-cloud-sql.iam.gserviceaccount.com',
    })));
    expect(stderr).toContain('gcloud beta services identity create --service=sqladmin.googleapis.com --project=acme-prod');
  });

  test('by default nothing can set an IAM policy, and destroying the module turns no API off', async () => {
    const { resource } = await printed('gcp --project acme-prod --namespace shop');
    expect(JSON.stringify(resource)).not.toMatch(/setIamPolicy|"iam\.serviceAccounts/);
    expect(new Set(Object.values<any>(resource.google_project_service).map((api) => api.disable_on_destroy)))
      .toEqual(new Set([false]));
  });

  test('every role that can set an IAM policy is bound with a limit on what it grants', async () => {
    const { resource } = await printed('gcp --project acme-prod --namespace shop --workload-identity --bucket reports');
    const bindings = Object.values<any>({ ...resource.google_project_iam_member, ...resource.google_storage_bucket_iam_member });
    const limits =
      bindings.flatMap(({ role, condition }) => resource.google_project_iam_custom_role[role.split('.')[1]].permissions
        .filter((permission: string) => permission.endsWith('.setIamPolicy'))
        .map((permission: string) => [permission, condition.expression]));
    const only = (roles: string) => `api.getAttribute('iam.googleapis.com/modifiedGrantsByRole', []).hasOnly([${roles}])`;
    expect(limits).toEqual([
      ['iam.serviceAccounts.setIamPolicy', only("'roles/iam.workloadIdentityUser'")],
      ['resourcemanager.projects.setIamPolicy', only("'roles/cloudsql.client', 'roles/cloudsql.instanceUser'")],
      ['storage.buckets.setIamPolicy', only("'roles/storage.objectViewer', 'roles/storage.objectUser'")],
    ]);
    expect(JSON.stringify(resource)).not.toMatch(/iam\.roles\.|serviceAccountKeys|actAs|getAccessToken/);
  });
});

test('the order and repeats of flags change nothing', async () => {
  const print = async (args: string) => (await cli(['bootstrap', ...args.split(' ')])).stdout;
  expect(await print('gcp --namespace b --namespace a --namespace b --project acme-prod'))
    .toBe(await print('gcp --project acme-prod --namespace a --namespace b'));
  expect(await print(`aws --cluster prod --oidc-issuer https://${ISSUER}`))
    .toBe(await print(`aws --cluster prod --oidc-issuer ${ISSUER}`));
});

test('the largest boundary and the roles\' policies are within IAM\'s limits', async () => {
  const { Resources } =
    resolved(await printed(`aws --cluster ${'c'.repeat(100)} --workload-identity ${bucketFlags(MAX_S3_BUCKETS)}`));
  expect(JSON.stringify(Resources.WorkloadBoundary.Properties.PolicyDocument).replaceAll(':aws:', ':aws-us-gov:').length)
    .toBeLessThan(6144);
  for (const service of ['Ec2', 'Eks', 'Iam', 'Rds']) {
    expect(JSON.stringify(Resources[`Ack${service}Role`].Properties.Policies).length).toBeLessThan(10240);
  }
});

test('workload identity with no bucket is noted, beside the template', async () => {
  const { code, stdout, stderr } = await cli(['bootstrap', 'aws', '--cluster', 'prod', '--workload-identity']);
  expect([code, stderr])
    .toEqual(
      [
        0,
        'warning: with no --bucket, workloads can be given access to databases only; add --bucket for each bucket ' +
        'that they need\n',
      ],
    );
  expect(JSON.parse(stdout).Resources).toHaveProperty('AckIamRole');
});

test.each([
  ['aws', /--cluster is missing: use the EKS cluster's name/],
  ['aws --cluster arn:aws:eks:us-east-1:123456789012:cluster/prod', /--cluster is "arn:.*not its ARN/],
  ['aws --cluster ${AWS::Region}', /--cluster is "\$\{AWS::Region\}"/],
  ['aws --cluster prod --controller config-connector', /choices are ack, crossplane/],
  ['aws --cluster prod --region us-east-1a', /--region is "us-east-1a"/],
  ['aws --cluster prod --oidc-issuer http://example.com/id', /--oidc-issuer is "http:/],
  ['aws --cluster prod --monitoring-role arn:aws:iam::123456789012:role/*', /--monitoring-role is "arn/],
  ['aws --cluster prod --bucket reports', /--bucket is \["reports"\].*add --workload-identity/],
  ['aws --cluster prod --workload-identity --bucket *', /--bucket is "\*"/],
  ['aws --cluster prod --workload-identity --bucket s3://reports', /not its ARN or URL/],
  [`aws --cluster prod --workload-identity ${bucketFlags(31)}`, /--bucket is given 31 times.*at most 30/],
  ['gcp', /bootstrap gcp has 2 mistakes:\n.*--project is missing.*\n.*--namespace is missing/],
  ['gcp --project 123456789012 --namespace shop', /--project is "123456789012".*not its name or number/],
  ['gcp --project acme-prod --namespace Shop', /--namespace is "Shop"/],
  ['gcp --project acme-prod --controller crossplane --namespace shop', /one identity for all namespaces/],
  ['gcp --project acme-prod --namespace shop --workload-identity --bucket acme-*', /--bucket is "acme-\*".*whole name/],
  ['gcp --project acme-prod --namespace shop --host-project acme-prod', /--host-project is "acme-prod".*remove this/],
  ['gcp --project acme-prod --namespace shop --encryption-key sql', /--encryption-key is "sql".*whole name/],
  ['azure', /unknown command 'azure'/],
])('refusal %#: exits 2 and prints nothing', async (args, message) => {
  const { code, stdout, stderr } = await cli(['bootstrap', ...args.split(' ')]);
  expect({ code, stdout, stderr }).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(message) });
});
