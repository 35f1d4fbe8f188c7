import { ec2Id } from './formats';
import { ownVpc, readVpc } from './network';
import { PORTS } from './tables';
import { AwsPlan, Ingress } from './types';
import { securityGroupNameFinding } from '../rules';
import { warnUnreachable } from '../../../model/plan/network-choice';
import { PortableSettings } from '../../../model/plan/settings';
import { AwsOptions } from '../../../model/props/aws';
import { DatabaseProps } from '../../../model/props/database';
import { Peer } from '../../../model/props/peer';
import { checkCidr, prefixLength } from '../../../util/cidr';
import { checkString, copied, Fields } from '../../../util/fields';
import { Problems } from '../../../util/problems';
import { isInstance } from '../../../util/slot';
import { isToken } from '../../../util/tokens';

type AccessPlan = Pick<AwsPlan, 'network' | 'ownsNetwork' | 'subnetGroup' | 'securityGroup' | 'publiclyAccessible' | 'port'>;

/** What a database's settings say of its place, and a replica's in another region too. */
interface Place extends Pick<PortableSettings, 'common' | 'adopted' | 'publicAccessFrom'> {
  readonly engine: { readonly port: number };
}

/** AWS's default quota for a security group. */
const MAX_RULES = 60;

function readPeer(problems: Problems, prop: string, peer: unknown): Ingress | undefined {
  if (!isInstance<Peer>(peer, 'Peer')) {
    problems.add(prop, peer, 'use Peer.cidr(range), Peer.securityGroup(id) or Peer.prefixList(id)');
    return undefined;
  }
  const value =
    peer._kind === 'cidr'
      ? checkCidr(problems, prop, peer._value, true)
      : checkString(problems, prop, peer._value, copied(ec2Id(peer._kind === 'securityGroup' ? 'sg' : 'pl')));
  if (value && peer._kind === 'cidr' && !isToken(value) && prefixLength(value) === 0) {
    problems.warn(
      'open-security-group',
      'aws.allowFrom has 0.0.0.0/0, so any address that has a route to the database can try to log in; ' +
      'list only the CIDRs that need it',
    );
  }
  return value === undefined ? undefined : { kind: peer._kind, value };
}

function ranges(cidrs: readonly string[]): Ingress[] {
  return cidrs.map((value) => ({ kind: 'cidr', value }));
}

function rangesOf(network: AwsPlan['network']): string[] {
  if (network?.kind === 'managed') {
    return [network.cidr, ...network.peerings.map(({ cidr }) => cidr)];
  }
  return network?.cidr === undefined ? [] : [network.cidr];
}

/** Decides where the database lives and who can reach it. */
export function readAccess(
  { common, engine, adopted, publicAccessFrom }: Place,
  fields: Fields<Pick<DatabaseProps, 'network' | 'publicAccessFrom'>>,
  aws: Fields<Pick<AwsOptions, 'port' | 'allowFrom' | 'subnetGroupName'>>,
): AccessPlan {
  const { problems } = fields;
  const isPublic = publicAccessFrom.length > 0;
  const ownsNetwork = !fields.has('network') && !adopted;
  const network = ownsNetwork ? ownVpc(common, isPublic, problems) : readVpc(fields, common, !aws.has('subnetGroupName'));
  if (ownsNetwork && !isPublic) {
    warnUnreachable(problems, 'Network.fromAws');
  }
  const port = aws.integer('port', PORTS.min, PORTS.max);
  const allowFrom = aws.list('allowFrom', (item, prop) => readPeer(problems, prop, item));

  if (isPublic && network?.kind === 'managed' && !network.internetGateway) {
    fields.reject(
      'publicAccessFrom',
      `the network "${network.name}" has no internet gateway; give it internetGateway: true`,
    );
  }
  if (adopted && allowFrom === undefined && !isPublic) {
    return {
      network,
      ownsNetwork,
      subnetGroup: false,
      port,
      publiclyAccessible: fields.has('publicAccessFrom') ? false : undefined,
    };
  }
  if (adopted) {
    fields.require(
      'network',
      "the adopted database gets a new security group, which needs the database's VPC; use Network.fromAws",
    );
  }

  const peers = [...(allowFrom ?? ranges(rangesOf(network))), ...ranges(publicAccessFrom)];
  const ingress = peers.filter((peer, index) => peers.findIndex(({ value }) => value === peer.value) === index);
  const given = aws.raw('allowFrom');
  if (network && ingress.length === 0 && !(Array.isArray(given) && given.length > 0)) {
    aws.reject('allowFrom', 'no client could connect; list a Peer here, or leave this prop out and give the network its cidr');
  }
  if (ingress.length > MAX_RULES) {
    problems.describe(
      aws.prop('allowFrom'),
      `${ingress.length} peers and public CIDRs long`,
      `use at most ${MAX_RULES}, or Peer.prefixList`,
    );
  }
  const hasOwnPort = !adopted && port !== undefined && port !== engine.port;
  return {
    network,
    ownsNetwork,
    subnetGroup: !adopted && !aws.has('subnetGroupName'),
    securityGroup: {
      name: securityGroupNameFinding(common.cloudName) && `db-${common.cloudName}`,
      port: port ?? engine.port,
      defaultPort: hasOwnPort && 2 * ingress.length <= MAX_RULES ? engine.port : undefined,
      ingress,
    },
    publiclyAccessible: adopted && !fields.has('publicAccessFrom') ? undefined : isPublic,
    port: adopted ? port : (port ?? engine.port),
  };
}
