import { parameterGroupKeys, parametersOf } from './parameters';
import { ec2Fields } from './settings';
import { Ingress, OpaqueAwsPlan, subnetName } from '../plan/types';
import { managed, tagsOf } from '../../upjet/managed';
import { networkNamespace } from '../../../model/cloud/backend';
import { PEER_LABEL } from '../../../model/cloud/pruning';
import { Resource } from '../../../util/manifest';
import { slug } from '../../../util/names';
import { SecurityGroup, SecurityGroupIngressRule } from '../../../../imports/ec2.aws.m.upbound.io';
import {
  ClusterParameterGroup, ParameterGroup, SubnetGroup, SubnetGroupSpecForProviderSubnetIdRefsPolicyResolve as Resolve,
} from '../../../../imports/rds.aws.m.upbound.io';

const PEER_FIELDS = { cidr: 'cidrIpv4', securityGroup: 'referencedSecurityGroupId', prefixList: 'prefixListId' } as const;

/** By default a reference is resolved once, and a subnet that is added later would never join. */
const ALWAYS = { resolve: Resolve.ALWAYS };

/**
 * Named after its peer, so that a change to the list touches no other rule. Under `RETAIN`, the writer Job deletes
 * the rule of a peer that has left.
 */
function ingressRule(plan: OpaqueAwsPlan, port: number, { kind, value }: Ingress): Resource {
  const manifest = managed(
    SecurityGroupIngressRule,
    plan,
    { name: `${plan.name}-${slug(value)}`, lifetime: 'access', labels: { [PEER_LABEL]: slug(value) } },
    {
      forProvider: {
        ...ec2Fields(plan),
        securityGroupIdRef: { name: plan.name },
        ipProtocol: 'tcp',
        fromPort: port,
        toPort: port,
        [PEER_FIELDS[kind]]: value,
      },
    },
  );
  return { key: `ingress-${slug(value)}`, manifest };
}

export function securityGroup(plan: OpaqueAwsPlan): Resource[] {
  const { network, securityGroup: group } = plan;
  if (!group || !network) {
    return [];
  }
  const manifest = managed(
    SecurityGroup,
    plan,
    { name: plan.name },
    {
      forProvider: {
        ...ec2Fields(plan),
        // An adopted database may still be in the group of this name, which only its id could take over.
        name: plan.source?.kind === 'existing' ? undefined : (group.name ?? plan.cloudName),
        description: `Access to the database ${plan.cloudName}`,
        ...(network.kind === 'managed'
          ? { vpcIdRef: { name: network.name, namespace: networkNamespace(plan) } }
          : { vpcId: network.vpcId }),
      },
    },
  );
  return [{ key: 'security-group', manifest }, ...group.ingress.map((peer) => ingressRule(plan, group.port, peer))];
}

function subnetGroup(plan: OpaqueAwsPlan): Resource[] {
  const { network } = plan;
  if (!plan.subnetGroup || !network) {
    return [];
  }
  const namespace = networkNamespace(plan);
  const manifest = managed(
    SubnetGroup,
    plan,
    { name: plan.name, externalName: plan.cloudName },
    {
      forProvider: {
        region: plan.cloud.region,
        description: `Subnets of the database ${plan.cloudName}`,
        subnetIds: network.kind === 'existing' ? [...network.subnetIds] : undefined,
        subnetIdRefs:
          network.kind === 'managed'
            ? network.subnets.map((subnet) => ({ name: subnetName(network, subnet), namespace, policy: ALWAYS }))
            : undefined,
        tags: tagsOf(plan),
      },
    },
  );
  return [{ key: 'subnet-group', manifest }];
}

/** A group's family cannot change, so it is in the names, and a major upgrade makes a new group. */
export function parameterGroupName({ cloudName, parameterGroup: group, existingGroups }: OpaqueAwsPlan): string | undefined {
  return group ? `${cloudName}-${group.slug}` : existingGroups.parameter;
}

function parameterGroup(plan: OpaqueAwsPlan): Resource[] {
  const group = plan.parameterGroup;
  if (!group) {
    return [];
  }
  const options = {
    name: `${plan.name}-${group.slug}`,
    externalName: parameterGroupName(plan),
    lifetime: 'replaced',
  } as const;
  const forProvider = {
    region: plan.cloud.region,
    description: `Parameters of the database ${plan.cloudName}`,
    family: group.family,
    tags: tagsOf(plan),
  };
  const spec = { forProvider, initProvider: { parameter: parametersOf(plan) } };
  const manifest = plan.cluster
    ? managed(ClusterParameterGroup, plan, options, spec)
    : managed(ParameterGroup, plan, options, spec);
  return parameterGroupKeys(plan).map((key) => ({ key, manifest }));
}

/** The groups that a database names by their names in the cloud. A reference would not wait for them either. */
export function namedGroups(plan: OpaqueAwsPlan): Resource[] {
  return [...subnetGroup(plan), ...parameterGroup(plan)];
}
