import { AWS_REGION } from './aws/formats';
import { AWS_REGIONS, awsZones } from './aws/regions';
import { Fields, Format, Keys } from './fields';
import { GCP_REGIONS, gcpZones } from './gcp/regions';
import { OBJECT_NAME } from './names';
import { suggestion } from './problems';
import { CloudPlan, Provider } from './types';
import {
  AwsCloudProps,
  AwsController,
  Cloud,
  GcpCloudProps,
  GcpController,
  ProviderConfigReference,
} from '../options/cloud';

const AWS_KEYS: Keys<AwsCloudProps> = {
  environment: true,
  region: true,
  zones: true,
  providerConfig: true,
  controller: true,
};
const GCP_KEYS: Keys<GcpCloudProps> = { ...AWS_KEYS, project: true };

export const ENVIRONMENT: Format = {
  pattern: /^[a-z0-9]([a-z0-9-]{0,18}[a-z0-9])?$/,
  fix: 'use a short name such as "prod": up to 20 lowercase letters, digits and hyphens',
};

export const PROJECT: Format = {
  pattern: /^([a-z0-9.-]+:)?[a-z][a-z0-9-]{4,28}[a-z0-9]$/,
  fix: "use the project's id, not its name or number: 6 to 30 lowercase letters, digits and hyphens",
};

interface Geography {
  readonly regions: readonly string[];
  readonly regionPattern: RegExp;
  readonly example: string;
  /** What stands between a region and a zone's letter. */
  readonly zoneSeparator: string;
  zones(region: string): string[];
}

const GEOGRAPHY: Record<Provider, Geography> = {
  aws: {
    regions: AWS_REGIONS,
    regionPattern: AWS_REGION.pattern,
    example: 'us-east-1',
    zoneSeparator: '',
    zones: awsZones,
  },
  gcp: {
    regions: GCP_REGIONS,
    regionPattern: /^[a-z]+-[a-z]+\d{1,2}$/,
    example: 'europe-west1',
    zoneSeparator: '-',
    zones: gcpZones,
  },
};

/** Reads a list of zones, which must be the region's. */
export function readZones(
  fields: Fields<{ zones?: string[] }>,
  cloud: Pick<CloudPlan, 'provider' | 'region'>,
): string[] | undefined {
  if (!fields.has('zones')) {
    return undefined;
  }
  const { regions, zones, zoneSeparator } = GEOGRAPHY[cloud.provider];
  const stem = cloud.region + zoneSeparator;
  const known = regions.includes(cloud.region) ? zones(cloud.region).sort() : undefined;
  const format: Format = known
    ? { pattern: new RegExp(`^(${known.join('|')})$`), fix: `the zones of ${cloud.region} are ${known.join(', ')}` }
    : { pattern: new RegExp(`^${stem}[a-z]$`), fix: `use a zone of ${cloud.region}, such as "${stem}a"` };
  const given = fields.strings('zones', format);
  const fewest = cloud.provider === 'aws' ? 2 : 1;
  const raw = fields.raw('zones');
  if (Array.isArray(raw) && raw.length < fewest) {
    return fields.reject('zones', fewest === 2 ? 'RDS needs subnets in at least two zones' : "list the region's zones");
  }
  return given;
}

function readRegion(fields: Fields<GcpCloudProps>, provider: Provider, vouched: boolean): string {
  const { regions, regionPattern, example } = GEOGRAPHY[provider];
  const region = fields.raw('region');
  if (typeof region === 'string' && (regions.includes(region) || (vouched && regionPattern.test(region)))) {
    return region;
  }
  const near = typeof region === 'string' ? suggestion(region.slice(0, 40), regions) : '';
  const wellFormed = typeof region === 'string' && regionPattern.test(region);
  fields.reject(
    'region',
    near + (wellFormed ? 'if it is a new region, give its zones too' : `use a region such as "${example}"`),
  );
  return example;
}

/**
 * Reads the `cloud` prop; undefined if there is none to read.
 *
 * @param zonesGiven whether the construct has zones of its own, which vouch for an unknown region
 */
export function readCloud(holder: Fields<{ cloud: Cloud }>, zonesGiven = false): CloudPlan | undefined {
  const cloud = holder.raw('cloud');
  if (!(cloud instanceof Cloud)) {
    return holder.reject('cloud', 'use Cloud.aws({ environment, region }) or Cloud.gcp({ environment, region, project })');
  }
  const provider = cloud._provider;
  const keys = provider === 'aws' ? AWS_KEYS : GCP_KEYS;
  const fields = new Fields<GcpCloudProps>(cloud._props, keys as Keys<GcpCloudProps>, holder.problems, holder.prop('cloud'));

  const backend =
    provider === 'aws'
      ? (fields.member('controller', 'AwsController', AwsController) ?? AwsController.ACK)
      : (fields.member('controller', 'GcpController', GcpController) ?? GcpController.CONFIG_CONNECTOR);
  if (backend === AwsController.ACK || backend === GcpController.CONFIG_CONNECTOR) {
    fields.refuse('providerConfig', "only Crossplane's providers have one; remove it or choose the CROSSPLANE controller");
  }
  const config = fields.nested<ProviderConfigReference>('providerConfig', { name: true, namespaced: true });
  const region = readRegion(fields, provider, zonesGiven || fields.has('zones'));
  return {
    provider,
    backend,
    environment: fields.requiredString('environment', ENVIRONMENT) ?? 'unknown',
    region,
    project: fields.string('project', PROJECT),
    zones: region === fields.raw('region') ? readZones(fields, { provider, region }) : undefined,
    providerConfig: {
      kind: config.boolean('namespaced') ? 'ProviderConfig' : 'ClusterProviderConfig',
      name: (fields.has('providerConfig') && config.requiredString('name', OBJECT_NAME)) || 'default',
    },
  };
}
