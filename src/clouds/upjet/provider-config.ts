import { CloudPlan } from '../../model/plan/types';
import { CloudProps, ProviderConfigReference } from '../../model/props/location';
import { Fields } from '../../util/fields';
import { OBJECT_NAME } from '../../util/names';

/** @param isUpjet whether the backend is one of Crossplane's providers */
export function readProviderConfig(fields: Fields<CloudProps>, isUpjet: boolean): CloudPlan['providerConfig'] {
  if (!isUpjet) {
    fields.refuse(
      'providerConfig',
      "only Crossplane's providers have a ProviderConfig; remove it, or choose the CROSSPLANE controller",
    );
  }
  if (!fields.has('providerConfig')) {
    return undefined;
  }
  const config = fields.nested<ProviderConfigReference>('providerConfig', { name: true, namespaced: true });
  return {
    kind: config.boolean('namespaced') ? 'ProviderConfig' : 'ClusterProviderConfig',
    name: config.requiredString('name', OBJECT_NAME) ?? '',
  };
}

export function providerConfigOf({ providerConfig }: CloudPlan): NonNullable<CloudPlan['providerConfig']> {
  return { kind: 'ClusterProviderConfig', name: 'default', ...providerConfig };
}
