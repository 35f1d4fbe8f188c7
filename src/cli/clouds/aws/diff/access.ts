/** Who a security group admits, beyond the IPv4 CIDRs that its kind states. */
import { IPv6 } from 'ipaddr.js';
import { fieldsNamed, isOfService, valuesNamed } from './services';
import { detailRule } from '../../../diff/field-rule';
import { danger, downtime, Finding, findingOn, note } from '../../../diff/finding';
import { Output } from '../../../diff/output';
import { DiffRule } from '../../../diff/rule';
import { isPublicCidr, rangesOf } from '../../../diff/rules/access';
import { listed, without } from '../../../diff/words';
import { Described, isKnown } from '../../../input/objects';
import { Manifest } from '../../../../util/manifest';

/** Where each sort of peer is named. */
const PEERS = {
  'the security group': `ingressRules.userIDGroupPairs.groupID ingressRules.userIDGroupPairs.groupRef.from.name
    ingress.userIdGroupPairs.groupId ingress.userIdGroupPairs.groupIdRef.name referencedSecurityGroupId
    referencedSecurityGroupIdRef.name type=ingress.sourceSecurityGroupId type=ingress.sourceSecurityGroupIdRef.name`,
  'the prefix list':
    'ingressRules.prefixListIDs.prefixListID ingress.prefixListIds.prefixListId prefixListId type=ingress.prefixListIds',
  'the IPv6 CIDR': 'ingressRules.ipv6Ranges.cidrIPv6 ingress.ipv6Ranges.cidrIPv6 cidrIpv6 type=ingress.ipv6CidrBlocks',
};

const RULES = `ingressRules ingress cidrIpv4 cidrIpv6 cidrBlocks ipv6CidrBlocks prefixListId prefixListIds fromPort toPort
  ipProtocol protocol referencedSecurityGroupId referencedSecurityGroupIdRef sourceSecurityGroupId sourceSecurityGroupIdRef`;

function admits({ manifest, info }: Described): boolean {
  return info?.admits !== undefined && isOfService(manifest, 'ec2');
}

function peersOf(output: Output, owner: string): Map<string, Described> {
  return new Map(
    output
      .of(owner)
      .filter(admits)
      .flatMap((object) =>
        Object.entries(PEERS).flatMap(([sort, names]) =>
          valuesNamed(object.manifest, names).map((peer) => [`${sort} ${peer}`, object] as const),
        ),
      ),
  );
}

function isPublicPeer(peer: string): boolean {
  const cidr = peer.split(' ').at(-1)!;
  return IPv6.isValidCIDR(cidr) && IPv6.parseCIDR(cidr)[0].range() !== 'uniqueLocal';
}

function peerFindings(before: Output, after: Output, owner: string): Finding[] {
  const [old, current] = [peersOf(before, owner), peersOf(after, owner)];
  const isNew = before.of(owner).length === 0;
  const gained = [...current].filter(([peer]) => !old.has(peer) && (!isNew || isPublicPeer(peer)));
  const lost = [...old].filter(([peer]) => !current.has(peer));
  return [
    ...gained.map(([peer, object]) =>
      findingOn(
        object,
        isPublicPeer(peer) ? danger('public', `${peer}, which is public, may connect`) : note('access', `${peer} may connect`),
      ),
    ),
    ...lost.map(([peer, object]) => findingOn(object, downtime('access', `clients in ${peer} are cut off`))),
  ];
}

/** Each as `tcp 5432-5432`. */
function portsOf(manifest: Manifest): string[] {
  const rules = [...valuesNamed(manifest, 'ingressRules ingress'), (manifest.spec as Manifest | undefined)?.forProvider];
  return rules.flatMap((rule) => {
    const { ipProtocol, protocol = ipProtocol, fromPort, toPort } = Object(rule);
    return protocol === undefined ? [] : [`${protocol} ${fromPort ?? ''}-${toPort ?? ''}`];
  });
}

export const accessRule: DiffRule = {
  /** Who is admitted is told for the owner as a whole, so this leaves the ports. */
  edited(edit, object) {
    if (!admits(object) || !isKnown(object)) {
      return [];
    }
    const [before, after] = [edit.before, edit.after].map(portsOf);
    const [closed, opened] = [without(before, after), without(after, before)];
    const open = [...rangesOf([object]).keys()].filter(isPublicCidr);
    return [
      ...(closed.length > 0
        ? [downtime('access', `it no longer admits ${listed(closed)}: clients of those ports may be cut off`)]
        : []),
      ...(opened.length === 0
        ? []
        : [
            open.length > 0
              ? danger('public', `${listed(opened)} is opened, in a security group that admits ${listed(open)}`)
              : note('access', `it admits ${listed(opened)}`),
          ]),
    ];
  },

  fields: (_, object) => (admits(object) ? [detailRule(
    'access',
    fieldsNamed(RULES),
    'other findings say who gains or loses access',
  )] : []),

  removed: (object, { after }) =>
    admits(object) && object.info?.role === 'replaceable' && after.of(object.owner).length === 0
      ? [downtime('removed', 'the rule is deleted: the clients that only it admits are cut off')]
      : undefined,

  overall: ({ before, after }) => after.owners.flatMap((owner) => peerFindings(before, after, owner)),
};
