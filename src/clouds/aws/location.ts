import { AWS_REGION } from './plan/formats';
import { AWS_REGIONS, awsZones } from './plan/regions';
import { readProviderConfig } from '../upjet/provider-config';
import { Geography, LOCATION_KEYS, LocationInput, readRegional } from '../../model/cloud/location';
import { CloudPlan } from '../../model/plan/types';
import { AwsCloudProps, AwsController } from '../../model/props/aws';
import { Fields, Keys } from '../../util/fields';

export const AWS_GEOGRAPHY: Geography = {
  regions: AWS_REGIONS,
  regionPattern: AWS_REGION.pattern,
  example: 'us-east-1',
  zoneSeparator: '',
  minZones: { count: 2, fix: 'RDS needs subnets in at least two zones' },
  zones: awsZones,
};

const KEYS: Keys<AwsCloudProps> = { ...LOCATION_KEYS, controller: true, ignoreFieldDrift: true };

export function readLocation({ props, problems, prop, hasZones }: LocationInput): Omit<CloudPlan, 'provider'> {
  const fields = new Fields<AwsCloudProps>(props, KEYS, problems, prop);
  const backend = fields.member('controller', 'AwsController', AwsController) ?? AwsController.ACK;
  const stated = fields.boolean('ignoreFieldDrift');
  const ignoreFieldDrift = stated ?? backend === AwsController.ACK;
  if (stated && backend !== AwsController.ACK) {
    fields.reject('ignoreFieldDrift', "it is for a feature gate of ACK, and Crossplane's provider does not need it; remove it");
  }
  return {
    backend,
    ...(ignoreFieldDrift && { ignoreFieldDrift }),
    providerConfig: readProviderConfig(fields, backend === AwsController.CROSSPLANE),
    ...readRegional(fields, AWS_GEOGRAPHY, hasZones),
  };
}
