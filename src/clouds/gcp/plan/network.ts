import { ExistingGcpNetwork } from './types';
import { GCP_GEOGRAPHY, PROJECT } from '../location';
import { reservedRangeFinding } from '../rules';
import { readZones } from '../../../model/cloud/location';
import { managedNetwork, readNetworkChoice, readNetworkCidr } from '../../../model/plan/network-choice';
import { NetworkPlan, Owner } from '../../../model/plan/types';
import { GcpNetworkAttributes } from '../../../model/props/gcp';
import { INetwork, NetworkProps } from '../../../model/props/network';
import { copied, Fields } from '../../../util/fields';
import { refuseFinding } from '../../../util/finding';
import { ChartContext, NAME } from '../../../util/names';
import { joinLate } from '../../../util/tokens';

/** Plans a `Network` on Google Cloud. Its CIDR is the range that is reserved for Cloud SQL. */
export function planGcpNetwork(owner: Owner, fields: Fields<NetworkProps>): NetworkPlan {
  const cidr = readNetworkCidr(fields, 8, 24);
  refuseFinding(fields.problems, fields.prop('cidr'), cidr, reservedRangeFinding(cidr));
  readZones(fields, GCP_GEOGRAPHY, owner.cloud.region);
  if (fields.boolean('internetGateway')) {
    fields.reject('internetGateway', 'Cloud SQL needs no internet gateway; remove it, and give the database publicAccessFrom');
  }
  if (fields.list('peerings', (item) => item)?.length) {
    fields.reject(
      'peerings',
      'peering is not transitive on Google Cloud, so a peered cluster would not reach Cloud SQL; ' +
      "put the database in the cluster's network with Network.fromGcp",
    );
  }
  fields.refuse(
    'adopt',
    'on Google Cloud a network of the same name is adopted automatically; remove it, or use Network.fromGcp',
  );
  return managedNetwork(owner, cidr);
}

/** The network that a database was given, if any. */
export function readGcpNetwork(
  fields: Fields<{ network?: INetwork }>,
  owner: Owner,
  { resolve = String }: ChartContext,
): NetworkPlan | ExistingGcpNetwork | undefined {
  return readNetworkChoice<NetworkPlan, ExistingGcpNetwork>(fields, owner, {
    factory: 'Network.fromGcp({ name })',
    // A Google Cloud network is global.
    sharedWithin: 'project',
    readExisting(attributes) {
      const keys = { name: true, project: true } as const;
      const network = new Fields<GcpNetworkAttributes>(attributes, keys, fields.problems, fields.prop('network'));
      if (owner.cloud.project === undefined) {
        network.require('project', 'Cloud SQL refers to a network by its project; give one here or to Cloud.gcp');
      }
      const project = network.string('project', copied(PROJECT)) ?? owner.cloud.project ?? '';
      const name = network.requiredString('name', copied(NAME)) ?? '';
      return { kind: 'existing', id: joinLate(['projects/', project, '/global/networks/', name], resolve) };
    },
  });
}
