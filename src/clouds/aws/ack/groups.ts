import { ADOPT_OR_CREATE, metadata, ref, tags } from './common';
import { Ingress, OpaqueAwsPlan, subnetName } from '../plan/types';
import { networkNamespace } from '../../../model/cloud/backend';
import { UNDO_ARGUMENTS } from '../../../model/cloud/upkeep';
import { Resource } from '../../../util/manifest';
import { SecurityGroup, SecurityGroupSpecIngressRules } from '../../../../imports/ec2.services.k8s.aws';
import { DbClusterParameterGroup, DbParameterGroup, DbSubnetGroup } from '../../../../imports/rds.services.k8s.aws';

type Reference = ReturnType<typeof ref>;

const SECURITY_GROUP = 'security-group';
const SUBNET_GROUP = 'subnet-group';
const parametersKey = (slug: string): string => `parameters-${slug}`;

/**
 * One rule, since EC2 reports all the peers of a port as one, and ACK compares rule by rule.
 *
 * @see https://github.com/aws-controllers-k8s/ec2-controller/blob/v1.20.0/pkg/resource/security_group/hooks.go
 */
function ingressRule(port: number, ingress: readonly Ingress[]): SecurityGroupSpecIngressRules {
  const of = <Item>(kind: Ingress['kind'], item: (value: string) => Item): Item[] | undefined => {
    const items = ingress.filter((peer) => peer.kind === kind).map(({ value }) => item(value));
    return items.length > 0 ? items : undefined;
  };
  return {
    ipProtocol: 'tcp',
    fromPort: port,
    toPort: port,
    ipRanges: of('cidr', (cidrIp) => ({ cidrIp })),
    userIdGroupPairs: of('securityGroup', (groupId) => ({ groupId })),
    prefixListIDs: of('prefixList', (prefixListId) => ({ prefixListId })),
  };
}

function securityGroup(plan: OpaqueAwsPlan): Resource[] {
  const { network, securityGroup: group } = plan;
  if (!group || !network) {
    return [];
  }
  // ACK cannot move an instance to another port, so it may still be listening on the one that it was created with.
  const ports = [group.port, ...(group.defaultPort === undefined || plan.cluster ? [] : [group.defaultPort])];
  const manifest = SecurityGroup.manifest({
    metadata: metadata(plan, plan.name, plan.source?.kind === 'existing' ? ADOPT_OR_CREATE : undefined),
    spec: {
      name: group.name ?? plan.cloudName,
      description: `Access to the database ${plan.cloudName}`,
      ...(network.kind === 'managed' ? { vpcRef: ref(network.name, networkNamespace(plan)) } : { vpcId: network.vpcId }),
      ingressRules: ports.map((port) => ingressRule(port, group.ingress)),
      tags: tags(plan, plan.cloudName),
    },
  });
  return [{ key: SECURITY_GROUP, manifest }];
}

function subnetGroup(plan: OpaqueAwsPlan): Resource[] {
  const { network } = plan;
  if (!plan.subnetGroup || !network) {
    return [];
  }
  const manifest = DbSubnetGroup.manifest({
    metadata: metadata(plan, plan.name),
    spec: {
      name: plan.cloudName,
      description: `Subnets of the database ${plan.cloudName}`,
      ...(network.kind === 'managed'
        ? { subnetRefs: network.subnets.map((subnet) => ref(subnetName(network, subnet), networkNamespace(plan))) }
        : { subnetIDs: [...network.subnetIds] }),
      tags: tags(plan),
    },
  });
  return [{ key: SUBNET_GROUP, manifest }];
}

/** How the AWS CLI is told to reset a parameter. Every parameter takes this method, static or dynamic. */
export function resetArgument(parameter: string): string {
  return `ParameterName=${parameter},ApplyMethod=pending-reboot`;
}

/**
 * A group's family cannot change, so it is in the names, and a major upgrade makes a new group.
 *
 * ACK resets a parameter that has left the spec only if RDS lists a default for it, and does not say whether it did.
 *
 * @see https://github.com/aws-controllers-k8s/rds-controller/blob/v1.11.1/pkg/resource/db_parameter_group/hooks.go
 */
function parameterGroup(plan: OpaqueAwsPlan): Resource[] {
  const group = plan.parameterGroup;
  if (!group) {
    return [];
  }
  const resets = Object.keys(group.parameters).sort().map(resetArgument).join(' ');
  const annotations = { ...ADOPT_OR_CREATE, ...(resets && { [UNDO_ARGUMENTS]: resets }) };
  const manifest = (plan.cluster ? DbClusterParameterGroup : DbParameterGroup).manifest({
    // A retained group outlives its pruned object, and must be found again if the database returns to Git.
    metadata: metadata(plan, `${plan.name}-${group.slug}`, annotations, 'replaced'),
    spec: {
      name: `${plan.cloudName}-${group.slug}`,
      description: `Parameters of the database ${plan.cloudName}`,
      family: group.family,
      parameterOverrides: group.parameters,
      tags: tags(plan),
    },
  });
  return [{ key: parametersKey(group.slug), manifest }];
}

export function groups(plan: OpaqueAwsPlan): Resource[] {
  return [...securityGroup(plan), ...subnetGroup(plan), ...parameterGroup(plan)];
}

/** The keys of `groups`. */
export function groupKeys(plan: OpaqueAwsPlan): string[] {
  return [
    ...(plan.securityGroup && plan.network ? [SECURITY_GROUP] : []),
    ...(plan.subnetGroup && plan.network ? [SUBNET_GROUP] : []),
    ...parameterGroupKeys(plan),
  ];
}

export function parameterGroupKeys({ parameterGroup: group }: OpaqueAwsPlan): string[] {
  return group ? [parametersKey(group.slug)] : [];
}

/** How an instance or cluster refers to each of `groups`; undefined for one that it does not get. */
export function groupRefs(plan: OpaqueAwsPlan): { security?: Reference[]; subnet?: Reference; parameter?: Reference } {
  return {
    security: plan.securityGroup && [ref(plan.name)],
    subnet: plan.subnetGroup ? ref(plan.name) : undefined,
    parameter: plan.parameterGroup && ref(`${plan.name}-${plan.parameterGroup.slug}`),
  };
}
