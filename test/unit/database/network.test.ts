import { AwsController, Cloud, Network, RemovalPolicy } from 'cdk8s-cloud-database';
import { aws, captureWarnings, gcp, newChart, objectsOf, synthDatabase, vpc } from '../../support/synth';

captureWarnings();

const inRegion = (region, more = {}) => Cloud.aws({ environment: 'prod', region, ...more });

function synthNetwork(props = {}) {
  const chart = newChart();
  new Network(chart, 'data', { cloud: aws, ...props });
  return objectsOf(chart);
}

function subnets(props) {
  return synthNetwork(props)
    .ofKind('Subnet')
    .map(({ spec }) => `${spec.availabilityZone} ${spec.cidrBlock}`);
}

test.each([
  ['us-east-1', ['us-east-1a 10.210.0.0/24', 'us-east-1b 10.210.1.0/24', 'us-east-1c 10.210.2.0/24']],
  ['ap-northeast-1', ['ap-northeast-1a 10.210.0.0/24', 'ap-northeast-1c 10.210.1.0/24', 'ap-northeast-1d 10.210.2.0/24']],
  ['us-west-1', ['us-west-1b 10.210.0.0/24', 'us-west-1c 10.210.1.0/24']],
])('the default subnets in %s', (region, expected) => {
  expect(subnets({ cloud: inRegion(region) })).toEqual(expected);
});

test('a region that we do not know works once its zones are given, to the network or the cloud', () => {
  const zones = ['xx-north-9a', 'xx-north-9b'];
  const chart = newChart();
  const cloud = inRegion('xx-north-9');
  const shared = synthDatabase({ cloud, network: new Network(chart, 'data', { cloud, zones }), verifyServer: false }, chart);
  const own = synthDatabase({ cloud: inRegion('xx-north-9', { zones }), verifyServer: false });
  for (const { ofKind } of [shared, own]) {
    expect(ofKind('Subnet').map(({ spec }) => spec.availabilityZone)).toEqual(zones);
  }
  const google = Cloud.gcp({ environment: 'prod', region: 'mars-north1', zones: ['mars-north1-a'] });
  expect(synthDatabase({ cloud: google }).one('SQLInstance').spec.region).toBe('mars-north1');
});

test('a network is retained by default, and labelled as a network', () => {
  for (const { metadata } of synthNetwork().all) {
    expect(metadata.labels['cdk8s-cloud-database/network']).toBe('data');
    expect(metadata.annotations['services.k8s.aws/deletion-policy']).toBe('retain');
  }
});

test('a peering is routed on our side only, and databases admit it', () => {
  const chart = newChart();
  const network = new Network(chart, 'data', { cloud: aws, peerings: [{ vpcId: 'vpc-9', cidr: '10.0.0.0/16' }] });
  const { one } = synthDatabase({ network }, chart);
  expect(one('VPCPeeringConnection').spec).toMatchObject({ peerVPCID: 'vpc-9', acceptRequest: true });
  expect(one('RouteTable').spec).toMatchObject({
    vpcRef: { from: { name: 'data' } },
    routes: [{ destinationCIDRBlock: '10.0.0.0/16' }],
  });
  expect(one('SecurityGroup').spec.ingressRules[0].ipRanges).toEqual([
    { cidrIP: '10.210.0.0/22' },
    { cidrIP: '10.0.0.0/16' },
  ]);
});

test('adoption gives each object its id', () => {
  const adopt = {
    vpcId: 'vpc-1',
    subnetIds: ['subnet-a', 'subnet-b', 'subnet-c'],
    routeTableId: 'rtb-1',
    internetGatewayId: 'igw-1',
  };
  const ids = synthNetwork({ adopt, internetGateway: true }).all.map(
    ({ metadata }) => Object.values(JSON.parse(metadata.annotations['services.k8s.aws/adoption-fields']))[0],
  );
  expect(ids).toEqual(['vpc-1', 'igw-1', 'rtb-1', ...adopt.subnetIds]);
});

test('nothing is emitted that would manage an existing network', () => {
  expect(synthDatabase({ network: vpc }).kinds.filter((kind) => /VPC|^Subnet|Route|Gateway/.test(kind))).toEqual([]);
  expect(vpc.cidr).toBe('10.0.0.0/16');
});

test.each([
  ['zones[1] is "us-east-1x": the zones of us-east-1 are us-east-1a, ', { zones: ['us-east-1a', 'us-east-1x'] }],
  ['list "us-east-1a" only once', { zones: ['us-east-1a', 'us-east-1a'] }],
  ['cidr is "10.0.0.0/8": use a mask from /16 to /26', { cidr: '10.0.0.0/8' }],
  ['cidr is "10.0.0.256/24": use an IPv4 CIDR', { cidr: '10.0.0.256/24' }],
  ['no network can use this reserved block', { cidr: '169.254.0.0/16' }],
  ['a network has no snapshot', { removalPolicy: RemovalPolicy.SNAPSHOT }],
  ['peerings[0].cidr is "10.0.0.0/8": it overlaps 10.210.0.0/22', { peerings: [{ vpcId: 'vpc-9', cidr: '10.0.0.0/8' }] }],
  ['give one id for each zone, 3 in all', { adopt: { vpcId: 'vpc-1', subnetIds: ['subnet-a'], routeTableId: 'rtb-1' } }],
  ['use a mask from /8 to /24', { cloud: gcp, cidr: '10.0.0.0/25' }],
  ['Cloud SQL reserves 172.17.0.0/16 for its own use', { cloud: gcp, cidr: '172.16.0.0/12' }],
  ['peering is not transitive on Google Cloud', { cloud: gcp, peerings: [{ vpcId: 'vpc-9', cidr: '10.0.0.0/16' }] }],
  ['internetGateway is true: Cloud SQL needs no internet gateway', { cloud: gcp, internetGateway: true }],
])('refuses with: %s', (message, props) => {
  expect(() => synthNetwork(props)).toThrow(message);
});

test.each([
  ['in another region', { cloud: inRegion('eu-west-1') }, {}],
  ['in another cloud or controller', { cloud: inRegion('us-east-1', { controller: AwsController.CROSSPLANE }) }, {}],
  ['a retained database needs its network', { removalPolicy: RemovalPolicy.DESTROY }, {}],
  ['give it internetGateway: true', {}, { publicAccessFrom: ['1.2.3.0/24'] }],
])('a database refuses a shared network: %s', (message, networkProps, props) => {
  const chart = newChart();
  const network = new Network(chart, 'data', { cloud: aws, ...networkProps });
  expect(() => synthDatabase({ network, ...props }, chart)).toThrow(message);
});
