import { Size } from 'cdk8s';
import { AwsController, Cloud, DatabaseSource, Engine, Network, Peer, RemovalPolicy } from 'cdk8s-cloud-database';
import { CROSSPLANE_AWS, on } from './backends';
import { captureWarnings, newChart, objectsOf } from '../../support/synth';

captureWarnings();

const { cloud, adoption } = CROSSPLANE_AWS;
const synth = (props = {}) => on(CROSSPLANE_AWS, props);
const externalName = (object) => object.metadata.annotations?.['crossplane.io/external-name'];
const aurora = Engine.auroraPostgres('16');

function network(props) {
  const chart = newChart();
  new Network(chart, 'shared', { cloud, zones: ['us-east-1a', 'us-east-1b'], ...props });
  return objectsOf(chart);
}

test.each([
  [undefined, { kind: 'ClusterProviderConfig', name: 'default' }],
  [
    { name: 'shop', namespaced: true },
    { kind: 'ProviderConfig', name: 'shop' },
  ],
])('every resource has the region and the provider config %j', (providerConfig, providerConfigRef) => {
  const own = Cloud.aws({ environment: 'prod', region: 'eu-west-1', controller: AwsController.CROSSPLANE, providerConfig });
  const resources = synth({ cloud: own, network: undefined }).all.filter(({ apiVersion }) => apiVersion.includes('upbound'));
  expect(resources).toHaveLength(13);
  resources.forEach(({ spec }) => expect(spec).toMatchObject({ providerConfigRef, forProvider: { region: 'eu-west-1' } }));
});

test('only a resource whose id AWS assigns is late-initialized', () => {
  const { all } = synth({ network: undefined, readReplicas: 1 });
  for (const object of all.filter(({ apiVersion }) => apiVersion.includes('upbound'))) {
    const assigned = object.apiVersion.startsWith('ec2.');
    expect([object.kind, object.spec.managementPolicies.includes('LateInitialize')]).toEqual([object.kind, assigned]);
    expect([object.kind, externalName(object) === undefined]).toEqual([object.kind, assigned]);
  }
});

describe.each([
  ['Instance', Engine.postgres('16')],
  ['Cluster', aurora],
])('%s', (kind, engine) => {
  test.each([
    [RemovalPolicy.RETAIN, false, false],
    [RemovalPolicy.SNAPSHOT, false, true],
    [RemovalPolicy.DESTROY, true, true],
  ])('under %s either skips its final snapshot or names it', (removalPolicy, skipFinalSnapshot, deleteAutomatedBackups) => {
    const { forProvider } = synth({ engine, removalPolicy, identifier: 'orders' }).one(kind).spec;
    expect(forProvider).toMatchObject({ skipFinalSnapshot, deleteAutomatedBackups });
    expect(forProvider.finalSnapshotIdentifier).toBe(skipFinalSnapshot ? undefined : 'orders-final');
  });

  test.each([DatabaseSource.snapshot('nightly'), DatabaseSource.pointInTime('old', '2026-03-01T12:00:00Z')])(
    'is restored at creation only, with the names that its source has (%#)',
    (source) => {
      const { forProvider, initProvider } = synth({ engine, source }).one(kind).spec;
      expect(JSON.stringify(initProvider)).toMatch(/"nightly"|"old"/);
      expect(
        Object.keys(forProvider).filter((key) => /^(snapshotId|restore|dbName|databaseName)|sername$/.test(key)),
      ).toEqual([]);
    },
  );

  describe('when adopted', () => {
    const { size, storage, highAvailability, ...ofCluster } = adoption;
    const adopt = (props = {}) =>
      synth({ ...(kind === 'Cluster' ? ofCluster : adoption), engine, network: undefined, ...props });

    test('cannot be created, and brings no groups', () => {
      const { one, kinds } = adopt();
      expect(externalName(one(kind))).toBe('legacy');
      expect(one(kind).spec.managementPolicies).toEqual(['Observe', 'Update']);
      expect(kinds.filter((name) => /Group|VPC|ClusterInstance/.test(name))).toEqual([]);
    });

    test('can be deleted, and then has no user to be created with', () => {
      const { spec } = adopt({ removalPolicy: RemovalPolicy.SNAPSHOT }).one(kind);
      expect(spec.managementPolicies).toEqual(['Observe', 'Create', 'Update', 'Delete']);
      expect(JSON.stringify(spec)).not.toMatch(/sername/);
    });

    test('keeps what is not stated, and takes what is', () => {
      const kept = [
        'copyTagsToSnapshot',
        'enabledCloudwatchLogsExports',
        'iamDatabaseAuthenticationEnabled',
        'storageEncrypted',
      ];
      const unstated = adopt().one(kind).spec;
      expect(Object.keys(unstated.initProvider)).toEqual(expect.arrayContaining(kept));
      expect(Object.keys(unstated.initProvider).filter((key) => key in unstated.forProvider)).toEqual([]);

      const stated = adopt({ iamAuthentication: true, exportLogs: false }).one(kind).spec;
      expect(stated.forProvider).toMatchObject({ iamDatabaseAuthenticationEnabled: true, enabledCloudwatchLogsExports: [] });
      expect(stated.initProvider).not.toHaveProperty('enabledCloudwatchLogsExports');
    });

    test('must state its tags, which the provider replaces', () => {
      expect(() => adopt({ tags: undefined })).toThrow('tags is missing');
    });
  });
});

test('a major upgrade names a new parameter group, and is allowed', () => {
  const [before, after] = ['8.0', '8.4'].map((version) => synth({ engine: Engine.mysql(version), readReplicas: 1 }));
  expect(externalName(after.one('ParameterGroup'))).not.toBe(externalName(before.one('ParameterGroup')));
  expect(after.one('ParameterGroup').spec).toMatchObject({
    forProvider: { family: 'mysql8.4' },
    initProvider: { parameter: [{ name: 'require_secure_transport', value: '1', applyMethod: 'immediate' }] },
  });
  const upgrade = {
    engineVersion: '8.4',
    parameterGroupName: externalName(after.one('ParameterGroup')),
    allowMajorVersionUpgrade: true,
    applyImmediately: true,
  };
  expect(after.ofKind('Instance').map(({ spec }) => spec.forProvider)).toMatchObject([upgrade, upgrade]);
});

test('a replica grows with its primary, and has nothing that RDS refuses it', () => {
  const [primary, replica] = synth({ readReplicas: 1, maxStorage: Size.gibibytes(100) }).ofKind('Instance');
  const { forProvider } = replica.spec;
  expect(forProvider).toMatchObject({
    replicateSourceDb: primary.spec.forProvider.identifier,
    maxAllocatedStorage: 100,
    storageEncrypted: true,
    skipFinalSnapshot: true,
    deletionProtection: false,
  });
  ['dbName', 'username', 'passwordSecretRef', 'dbSubnetGroupName'].forEach((key) =>
    expect(forProvider).not.toHaveProperty(key),
  );
});

test("a copy's inherited encryption is no difference to the provider", () => {
  const instances = synth({ source: DatabaseSource.snapshot('nightly'), readReplicas: 1 }).ofKind('Instance');
  expect(instances.map(({ spec }) => spec.initProvider.storageEncrypted)).toEqual([true, true]);
});

test('an Aurora cluster names no zones, and its members follow it', () => {
  const { one, ofKind } = synth({ engine: aurora, highAvailability: true });
  expect(one('Cluster').spec.forProvider).not.toHaveProperty('availabilityZones');
  expect(one('Cluster').spec.forProvider.dbClusterParameterGroupName).toBe(externalName(one('ClusterParameterGroup')));
  const members = ofKind('ClusterInstance');
  expect(members.map(({ spec }) => spec.forProvider.clusterIdentifier)).toEqual(Array(2).fill(externalName(one('Cluster'))));
  expect(members.map(CROSSPLANE_AWS.deletes)).toEqual([false, true]);
  expect(new Set(members.map(externalName)).size).toBe(2);
});

test('each peer has a rule of its own, which goes when the peer does and renames no other', () => {
  const peers = [Peer.cidr('10.0.8.0/24'), Peer.securityGroup('sg-0a'), Peer.prefixList('pl-0b')];
  const rulesFor = (allowFrom) => synth({ aws: { allowFrom, port: 6543 } }).ofKind('SecurityGroupIngressRule');
  const rules = rulesFor(peers);
  expect(rules.map(({ spec }) => spec.forProvider)).toMatchObject([
    { cidrIpv4: '10.0.8.0/24', ipProtocol: 'tcp', fromPort: 6543, toPort: 6543 },
    { referencedSecurityGroupId: 'sg-0a' },
    { prefixListId: 'pl-0b' },
  ]);
  expect(rules.every(CROSSPLANE_AWS.deletes)).toBe(true);
  expect(rules.map(({ metadata }) => metadata.labels['cdk8s-cloud-database/peer'])).toEqual(['10-0-8-0-24', 'sg-0a', 'pl-0b']);
  // So that the apps of a retained database stay connected when it is pruned.
  expect(rules[0].metadata.annotations['argocd.argoproj.io/sync-options']).toContain('Prune=false');
  expect(rulesFor(peers.slice(1))).toEqual(rules.slice(1));
});

describe('a network', () => {
  const routed = { internetGateway: true, peerings: [{ vpcId: 'vpc-0c', cidr: '10.1.0.0/16' }] };
  const adopt = {
    vpcId: 'vpc-01',
    routeTableId: 'rtb-01',
    internetGatewayId: 'igw-01',
    subnetIds: ['subnet-01', 'subnet-02'],
    peeringIds: ['pcx-01'],
  };

  test('has routes only in its own table, and they go when taken out', () => {
    const { ofKind, one } = network(routed);
    const routeTableIdRef = { name: one('RouteTable').metadata.name };
    expect(ofKind('Route').map(({ spec }) => spec.forProvider)).toMatchObject([
      { routeTableIdRef, destinationCidrBlock: '0.0.0.0/0', gatewayIdRef: { name: 'shared' } },
      { routeTableIdRef, destinationCidrBlock: '10.1.0.0/16', vpcPeeringConnectionIdRef: { name: 'shared-vpc-0c' } },
    ]);
    expect(ofKind('Route').map(CROSSPLANE_AWS.deletes)).toEqual([true, true]);
    expect(ofKind('RouteTableAssociation')).toHaveLength(2);
    expect(one('VPCPeeringConnection').spec.forProvider).toMatchObject({ peerVpcId: 'vpc-0c', autoAccept: true });
  });

  test.each([
    [RemovalPolicy.RETAIN, ['Observe']],
    [RemovalPolicy.DESTROY, ['Observe', 'Delete']],
  ])('is adopted under %s by its ids, and neither created nor changed', (removalPolicy, policies) => {
    const parts = network({ ...routed, adopt, removalPolicy }).all.filter(({ kind }) => kind !== 'Route');
    expect(parts.map(externalName).sort()).toEqual(['igw-01', 'pcx-01', 'rtb-01', 'subnet-01', 'subnet-02', 'vpc-01']);
    parts.forEach(({ spec }) => expect(spec.managementPolicies).toEqual(policies));
  });

  test('refuses tags that adoption would not apply', () => {
    expect(() => network({ ...routed, adopt, tags: { team: 'shop' } })).toThrow('never changes an adopted network');
  });

  test("brings a zone that is added later into the database's subnet group", () => {
    const { subnetIdRefs } = synth({ network: undefined }).one('SubnetGroup').spec.forProvider;
    expect(subnetIdRefs.map(({ policy }) => policy)).toEqual(Array(3).fill({ resolve: 'Always' }));
  });
});
