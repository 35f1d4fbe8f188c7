/** The rules of VPCs, subnets, subnet groups and security groups. */
import { checkZones } from './region';
import { Field } from '../../../check/field';
import { forDatabases, forKinds, CheckRule, Subject } from '../../../check/subject';
import { AWS_GEOGRAPHY } from '../../../../clouds/aws/location';
import { securityGroupNameFinding } from '../../../../clouds/aws/rules';
import { ENGINES } from '../../../../model/plan/engine';
import { cidrFinding, contains, isCidr, overlap, prefixLength } from '../../../../util/cidr';
import { Format } from '../../../../util/fields';
import { groupOf } from '../../../../util/manifest';

const MASKS = { min: 16, max: 28 };

/** @see https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_CreateSecurityGroup.html */
const GROUP_TEXT: Format = {
  pattern: /^[\w .:/()#,@[\]+=&;{}!$*-]{1,255}$/,
  fix: 'use up to 255 ASCII letters, digits, spaces and ._-:/()#,@[]+=&;{}!$*',
};

function rangesOf(subject: Subject): Field[] {
  return subject.setting('cidrBlock', 'cidrBlocks').each();
}

function validRanges(subject: Subject): string[] {
  return rangesOf(subject).flatMap(({ text = '' }) => (isCidr(text) ? [text] : []));
}

function checkRanges(subject: Subject): void {
  for (const range of rangesOf(subject)) {
    const { text = '' } = range;
    const length = isCidr(text) ? prefixLength(text) : MASKS.min;
    range.refused(text && !isCidr(text) && cidrFinding(text));
    // EC2 corrects a range that does not start at its first address, and the controllers then see a difference.
    range.mishandled(isCidr(text) && cidrFinding(text));
    range.refused(
      (length < MASKS.min || length > MASKS.max) && {
        id: 'invalid-cidr',
        reason: `EC2 does not allow a ${subject.info?.noun} of this size`,
        fix: `use a mask from /${MASKS.min} to /${MASKS.max}`,
      },
    );
  }
}

/** An adopted VPC may have more ranges than it states, and Crossplane adds ranges with objects of another kind. */
function knowsAllRanges(vpc: Subject): boolean {
  const group = groupOf(vpc.manifest.apiVersion);
  const hasMore = ['VPCIPv4CidrBlockAssociation', 'VPCCIDRBlock'].some(
    (kind) => vpc.inventory.ofKind(vpc, { group, kind }).length > 0,
  );
  return vpc.isNew && !hasMore && rangesOf(vpc).length > 0 && validRanges(vpc).length === rangesOf(vpc).length;
}

function checkSubnet(subnet: Subject): void {
  const [[vpc], [cidr], [field]] = [subnet.linked('VPC'), validRanges(subnet), rangesOf(subnet)];
  if (!vpc || cidr === undefined) {
    return;
  }
  const ofVpc = validRanges(vpc);
  field.refused(
    knowsAllRanges(vpc) &&
    !ofVpc.some((range) => contains(range, cidr)) && {
      id: 'subnet-outside-vpc',
      reason: `it is not inside the CIDR of the VPC ${vpc.manifest.metadata.name}`,
      fix: `use a part of ${ofVpc.join(' or ')}`,
    },
  );
  const siblings = subnet.inventory.usersOf(vpc).filter(({ kind }) => kind === subnet.kind);
  const clash = siblings
    .slice(0, siblings.indexOf(subnet))
    .find(
      (other) =>
        other.manifest.metadata.name !== subnet.manifest.metadata.name &&
        validRanges(other).some((range) => overlap(range, cidr)),
    );
  field.refused(
    clash && {
      id: 'subnets-overlap',
      reason: `it overlaps ${validRanges(clash)} of the subnet ${clash.manifest.metadata.name}`,
      fix: 'give each subnet a CIDR of its own',
    },
  );
}

function checkSubnetGroup(group: Subject): void {
  const links = group.links.filter(({ to }) => to.kind === 'Subnet');
  const listed = group.setting('subnetRefs', 'subnetIdRefs', 'subnetIDs', 'subnetIds');
  const subnets = group.linked('Subnet');
  const zones = subnets.map((subnet) => subnet.setting('availabilityZone').text);
  const knowsZones = links.length > 0 && links.every(({ targets }) => targets.length > 0) && !zones.includes(undefined);
  const isOneZone = (Array.isArray(listed.value) && listed.value.length === 1) || (knowsZones && new Set(zones).size === 1);
  const field = listed.isSet ? listed : (links[0]?.field ?? listed);
  field.refused(isOneZone && { id: 'too-few-zones', reason: AWS_GEOGRAPHY.minZones.fix, fix: 'add a subnet in another zone' });
  field.refused(
    new Set(subnets.flatMap((subnet) => subnet.linked('VPC'))).size > 1 && {
      id: 'different-vpcs',
      reason: 'its subnets are in more than one VPC',
      fix: 'list the subnets of one VPC',
    },
  );
  group.cloudName.refused(
    group.isNew &&
    group.cloudName.text === 'default' && {
      id: 'reserved-name',
      reason: 'RDS reserves this name',
      fix: 'choose another',
    },
  );
}

/** The VPC that a database's subnets are in, if the input has it. */
function vpcOf(database: Subject): Subject | undefined {
  const subnets = database.linked('DBSubnetGroup', 'SubnetGroup').flatMap((group) => group.linked('Subnet'));
  return subnets.flatMap((subnet) => subnet.linked('VPC')).at(0);
}

function checkPlacement(database: Subject): void {
  const vpc = vpcOf(database);
  if (!vpc) {
    return;
  }
  const { name } = vpc.manifest.metadata;
  for (const { field, targets } of database.links.filter(({ to }) => to.kind === 'SecurityGroup')) {
    const other = targets.flatMap((group) => group.linked('VPC')).find((candidate) => candidate !== vpc);
    field.refused(
      other && {
        id: 'different-vpcs',
        reason: `the security group is in the VPC ${other.manifest.metadata.name}, and the subnets are in ${name}`,
        fix: `use a security group of ${name}`,
      },
    );
  }
  const address = database.setting('publiclyAccessible');
  address.refused(
    address.isOn &&
    vpc.isNew &&
    vpc.setting('enableDNSHostnames', 'enableDnsHostnames', 'enableDnsHostNames').isOff && {
      id: 'no-dns-hostnames',
      reason: `RDS gives a public address only in a VPC with DNS host names, and ${name} has none`,
      fix: 'set it to false, or turn DNS host names on in the VPC',
    },
  );
}

function checkGroupTexts(group: Subject): void {
  const name = group.setting('name', 'groupName');
  name.refused(name.text && securityGroupNameFinding(name.text));
  [name, group.setting('description')].forEach((field) => field.refusedAsName(GROUP_TEXT, 'EC2'));
}

/** The ports of the engines, and of the databases that are in this security group. */
function databasePorts(group: Subject | undefined): number[] {
  const databases = group?.inventory.usersOf(group).filter(({ info }) => info?.database) ?? [];
  return [
    ...Object.values(ENGINES).map(({ port }) => port),
    ...databases.flatMap((database) => database.setting('port').number ?? []),
  ];
}

function ingressRulesOf(subject: Subject): Field[] {
  if (subject.kind === 'SecurityGroup') {
    return subject.setting('ingressRules', 'ingress').each();
  }
  return subject.setting('type').text === 'egress' ? [] : [subject.root.at('spec.forProvider')];
}

function checkIngress(subject: Subject): void {
  const group = subject.kind === 'SecurityGroup' ? subject : subject.linked('SecurityGroup').at(0);
  for (const rule of ingressRulesOf(subject)) {
    const ranges = (...paths: string[]): Field[] => paths.flatMap((dotted) => rule.each(dotted));
    const ipv4 = ranges('ipRanges.cidrIP', 'ipRanges.cidrIp', 'cidrIpv4', 'cidrBlocks');
    ipv4.forEach((range) => range.refused(range.text && !isCidr(range.text) && cidrFinding(range.text)));

    const protocol = String(ranges('ipProtocol', 'protocol')[0]?.value).toLowerCase();
    const [from = 0, to = from] = ['fromPort', 'toPort'].map((key) => rule.at(key).number);
    const port = databasePorts(group).find(
      (candidate) => ['tcp', '6'].includes(protocol) && from <= candidate && candidate <= to,
    );
    const isOpen = port !== undefined || ['-1', 'all'].includes(protocol);
    [...ipv4, ...ranges('ipv6Ranges.cidrIPv6', 'cidrIpv6', 'ipv6CidrBlocks')].forEach((range) =>
      range.unsafe(
        isOpen &&
        range.text?.endsWith('/0') && {
          id: 'open-security-group',
          reason:
            `any address that has a route to the database can connect to ${port === undefined ? 'any port' : `port ${port}`}`,
          fix: 'list only the CIDRs or security groups that need it',
        },
      ),
    );
  }
}

export const NETWORK_RULES: readonly CheckRule[] = [
  forKinds(['VPC', 'Subnet'], checkRanges),
  forKinds(['Subnet'], checkZones, checkSubnet),
  forKinds(['DBSubnetGroup', 'SubnetGroup'], checkSubnetGroup),
  forKinds(['SecurityGroup'], checkGroupTexts),
  forKinds(['SecurityGroup', 'SecurityGroupRule', 'SecurityGroupIngressRule'], checkIngress),
  forDatabases(checkZones, checkPlacement),
];
