import { ApiObject, Chart, Testing } from 'cdk8s';
import { Access, Cloud, Database, DatabaseClaim, Engine, WorkloadIdentity } from 'cdk8s-cloud-database';
import { ACK, BACKENDS, CROSSPLANE_AWS, CROSSPLANE_GCP, KCC } from '../clouds/backends';
import { planOf } from '../../support/internals';
import { newChart, objectsOf } from '../../support/synth';

const account = '123456789012';
const resourceId = 'db-ABCDEFGHIJKLMNOPQRSTUVWXY2';
const PROPS = { cluster: 'prod', account, serviceAccount: 'pods', access: [Access.objectRead('reports')] };

function synth({ cloud }, props = {}, chart = newChart()) {
  const identity = new WorkloadIdentity(chart, 'exporter', { cloud, ...PROPS, ...props });
  return { identity, ...objectsOf(chart) };
}

/** A database in a chart of its own, so that its objects stay out of the identity's. */
function database({ cloud, network }, props = {}) {
  return new Database(newChart(), 'orders', {
    cloud,
    network,
    engine: Engine.postgres('16'),
    iamAuthentication: true,
    ...props,
  });
}

describe.each([ACK, CROSSPLANE_AWS])('on $name', (backend) => {
  function role(props = {}) {
    const { one, ofKind, identity } = synth(backend, props);
    const spec = one('Role').spec.forProvider ?? one('Role').spec;
    return {
      ...spec,
      identity,
      trust: JSON.parse(spec.assumeRolePolicy ?? spec.assumeRolePolicyDocument).Statement,
      grants: JSON.parse(spec.inlinePolicies?.access ?? ofKind('RolePolicy')[0].spec.forProvider.policy).Statement,
      association: one('PodIdentityAssociation').spec.forProvider ?? one('PodIdentityAssociation').spec,
    };
  }

  test("the role is under the cluster's path and inside its boundary", () => {
    const { path, permissionsBoundary, identity } = role();
    expect(path).toBe('/cdk8s-cloud-database/prod/workloads/');
    expect(permissionsBoundary).toBe(`arn:aws:iam::${account}:policy/cdk8s-cloud-database/prod-workload-boundary`);
    expect(identity.principal).toMatch(new RegExp(`^arn:aws:iam::${account}:role${path}exporter-prod-[0-9a-f]{8}$`));
  });

  test('only one service account of one cluster can assume it', () => {
    const { trust, association } = role();
    expect(association).toMatchObject({ clusterName: 'prod', namespace: 'shop', serviceAccount: 'pods' });
    expect(trust).toEqual([
      {
        Effect: 'Allow',
        Principal: { Service: 'pods.eks.amazonaws.com' },
        Action: ['sts:AssumeRole', 'sts:TagSession'],
        Condition: {
          StringEquals: {
            'aws:RequestTag/eks-cluster-arn': `arn:aws:eks:us-east-1:${account}:cluster/prod`,
            'aws:RequestTag/kubernetes-namespace': 'shop',
            'aws:RequestTag/kubernetes-service-account': 'pods',
          },
        },
      },
    ]);
  });

  test('each grant names its exact resource', () => {
    const connect = Access.databaseConnect(database(backend), { resourceId });
    const { grants } = role({ access: [Access.objectWrite('exports'), Access.objectRead('reports'), connect] });
    expect(Object.fromEntries(grants.map(({ Resource, Action }) => [Resource, Action]))).toEqual({
      [`arn:aws:rds-db:us-east-1:${account}:dbuser:${resourceId}/exporter`]: ['rds-db:connect'],
      'arn:aws:s3:::reports': ['s3:GetBucketLocation', 's3:ListBucket'],
      'arn:aws:s3:::reports/*': ['s3:GetObject'],
      'arn:aws:s3:::exports': ['s3:GetBucketLocation'],
      'arn:aws:s3:::exports/*': [
        's3:AbortMultipartUpload',
        's3:DeleteObject',
        's3:ListMultipartUploadParts',
        's3:PutObject',
      ],
    });
  });
});

test("every ARN is in the region's partition", () => {
  const { all } = synth({
    cloud: Cloud.aws({ environment: 'prod', region: 'us-gov-west-1', zones: ['us-gov-west-1a', 'us-gov-west-1b'] }),
  });
  expect(new Set(JSON.stringify(all).match(/arn:[a-z-]+:/g))).toEqual(new Set(['arn:aws-us-gov:']));
});

describe.each([KCC, CROSSPLANE_GCP])('on $name', (backend) => {
  function bindingsOf({ all }) {
    return all
      .map(({ spec = {} }) => spec.forProvider ?? spec)
      .filter(({ role }) => role)
      .map(({ role, bucket, project, resourceRef, condition }) => [
        role,
        bucket ?? project ?? resourceRef?.external?.replace('projects/', ''),
        condition?.expression.split('"')[1],
      ]);
  }

  test("the pods' service account acts as the Google one", () => {
    const { all, identity } = synth(backend);
    expect(identity.principal).toMatch(/^exporter-prod-[0-9a-f]{8}@shop-prod\.iam\.gserviceaccount\.com$/);
    expect(all.find(({ apiVersion }) => apiVersion === 'v1').metadata).toMatchObject({
      name: 'pods',
      annotations: { 'iam.gke.io/gcp-service-account': identity.principal },
    });
    expect(JSON.stringify(all)).toContain('"member":"serviceAccount:shop-prod.svc.id.goog[shop/pods]"');
  });

  test('each binding is on one bucket, or has a condition that names one instance', () => {
    const db = database(backend, { readReplicas: 1 });
    const instances = [db.identifier, planOf(db).replicas[0].identifier].map((name) => `projects/shop-prod/instances/${name}`);
    const access = [Access.objectRead('reports'), Access.objectWrite('exports'), Access.databaseConnect(db)];
    expect(bindingsOf(synth(backend, { access }))).toEqual([
      ['roles/iam.workloadIdentityUser', undefined, undefined],
      ...instances.flatMap((instance) => [
        ['roles/cloudsql.client', 'shop-prod', instance],
        ['roles/cloudsql.instanceUser', 'shop-prod', instance],
      ]),
      ['roles/storage.objectViewer', 'reports', undefined],
      ['roles/storage.objectUser', 'exports', undefined],
    ]);
  });

  test.each([
    [Engine.postgres('16'), '.gserviceaccount.com'],
    [Engine.mysql('8.4'), ''],
  ])("the database user has the engine's form of the email, and is abandoned (%#)", (engine, dropped) => {
    const { all, identity } = synth(backend, { access: [Access.databaseConnect(database(backend, { engine }))] });
    const user = all.find(({ kind }) => kind.endsWith('User'));
    const name = user.spec.resourceID ?? user.metadata.annotations['crossplane.io/external-name'];
    expect(name + dropped).toBe(identity.principal);
    expect((user.spec.forProvider ?? user.spec).type).toBe('CLOUD_IAM_SERVICE_ACCOUNT');
    expect(backend.deletes(user)).toBe(false);
  });

  test('a changed grant is another object, since a binding cannot be edited', () => {
    const names = (props) =>
      synth(backend, props)
        .all.filter(({ kind }) => kind.endsWith('Member'))
        .map(({ metadata }) => metadata.name);
    const changed = names({ serviceAccount: 'other', access: [Access.objectRead('archive')] });
    expect(changed).toHaveLength(2);
    expect(names({}).filter((name) => changed.includes(name))).toEqual([]);
  });
});

test("the longest names still fit a Google service account and PostgreSQL's user", () => {
  const cloud = Cloud.gcp({ environment: 'e'.repeat(20), region: 'europe-west1', project: 'p'.repeat(30) });
  const { principal } = synth({ cloud }, { name: 'n'.repeat(63) }).identity;
  expect(principal).toMatch(/^[a-z][a-z0-9-]{4,28}[a-z0-9]@/);
  expect(principal.replace('.gserviceaccount.com', '')).toHaveLength(63);
});

describe.each(BACKENDS)('everywhere, on $name', (backend) => {
  test('taking it out of the program takes its rights away', () => {
    const { all } = synth(backend);
    expect(all.filter((object) => object.apiVersion !== 'v1' && !backend.deletes(object))).toEqual([]);
    expect(JSON.stringify(all)).not.toContain('Prune=false');
    expect(new Set(all.map(({ metadata }) => metadata.labels['cdk8s-cloud-database/identity']))).toEqual(
      new Set(['exporter']),
    );
  });

  test('the order of the access, and a repeat, change nothing', () => {
    const [one, other] = [Access.objectRead('reports'), Access.objectWrite('exports')];
    expect(synth(backend, { access: [other, one, other] }).all).toEqual(synth(backend, { access: [one, other] }).all);
  });

  test('another cluster has another identity', () => {
    expect(synth(backend, { cluster: 'prod-eu' }).identity.principal).not.toBe(synth(backend).identity.principal);
  });

  test('the principal is the default child, and a service account of yours is left to you', () => {
    const { identity, all } = synth(backend, { existingServiceAccount: true });
    expect(ApiObject.of(identity).kind).toMatch(/^Role$|ServiceAccount$/);
    expect(all.filter(({ apiVersion }) => apiVersion === 'v1')).toEqual([]);
  });
});

describe('refuses', () => {
  const connect = (backend, props = {}, options = {}) => ({
    access: [Access.databaseConnect(database(backend, props), options)],
  });
  const claim = new DatabaseClaim(newChart(), 'orders', { group: 'platform.example.com', engine: Engine.postgres('16') });
  const noProject = Cloud.gcp({ environment: 'prod', region: 'europe-west1' });
  const many = Array.from({ length: 60 }, (_, index) => Access.objectRead(`bucket-${index}`));

  test.each([
    [ACK, { account: undefined }, 'account is missing: the permissions boundary\'s ARN includes the AWS account'],
    [ACK, { account: 123456789012 }, 'account is 123456789012: it must be a string'],
    [ACK, { cluster: 'arn:aws:eks:us-east-1:1:cluster/prod' }, "use the EKS cluster's name"],
    [ACK, { serviceAccount: 'default' }, 'every pod that names no service account would get these permissions'],
    [ACK, { serviceAccount: '*' }, 'serviceAccount is "*"'],
    [ACK, { access: [] }, 'access is empty: pass a list of at least one'],
    [ACK, { access: ['object-read'] }, 'access[0] is "object-read": use Access.objectRead(bucket)'],
    [ACK, { access: [Access.objectRead('reports-*')] }, 'access[0].bucket is "reports-*": use one S3 bucket\'s exact name'],
    [ACK, { access: [Access.objectRead('${aws:username}')] }, 'exact name'],
    [KCC, { access: [Access.objectWrite('gs://reports')] }, 'with no wildcard, path or scheme'],
    [ACK, { access: many }, 'IAM allows 10240 characters for a role\'s policies'],
    [
      ACK,
      connect(ACK),
      /access\[0\]\.resourceId is missing: .* describe-db-instances --db-instance-identifier orders-prod-/,
    ],
    [ACK, connect(ACK, { engine: Engine.auroraPostgres('16.4') }, { resourceId }), /"cluster-\.\.\.".*describe-db-clusters/],
    [ACK, connect(ACK, {}, { resourceId: '*' }), 'access[0].resourceId is "*"'],
    [ACK, connect(ACK, {}, { resourceId, username: '*' }), 'access[0].username is "*"'],
    [ACK, connect(ACK, {}, { resourceId, username: 'app' }), 'that is the master user'],
    [KCC, connect(KCC, { iamAuthentication: false }), 'give it iamAuthentication: true'],
    [KCC, connect(ACK), 'in another cloud'],
    [KCC, { access: [Access.databaseConnect(claim as never)] }, 'pass a Database'],
    [KCC, { cloud: noProject }, 'cloud.project is missing'],
    [KCC, { acess: [] }, 'did you mean "access"?'],
  ])('case %#', (backend, props, message) => {
    const chart = newChart();
    expect(() => synth(backend, props, chart)).toThrow(message);
    expect(Testing.synth(chart)).toEqual([]);
  });

  test('a workload with no namespace', () => {
    expect(() => synth(ACK, {}, new Chart(Testing.app(), 'bare'))).toThrow('bare/exporter: namespace is missing');
  });

  test('a second identity for one service account', () => {
    const chart = newChart();
    synth(ACK, {}, chart);
    expect(() => new WorkloadIdentity(chart, 'other', { cloud: ACK.cloud, ...PROPS })).toThrow(
      'a service account can have only one identity',
    );
  });
});
