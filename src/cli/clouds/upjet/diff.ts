/** The rules on what all of Crossplane's managed resources have. */
import { fieldRule } from '../../diff/field-rule';
import { DiffRule } from '../../diff/rule';
import { valuesAt } from '../../input/objects';
import { EXTERNAL_NAME } from '../../../clouds/upjet/managed';
import { Manifest } from '../../../util/manifest';
import { annotation, path } from '../../../util/paths';

const POLICIES = 'spec.managementPolicies';

function updates(manifest: Manifest): boolean {
  return valuesAt(manifest, path(POLICIES)).some((action) => action === '*' || action === 'Update');
}

/** @param groups the API groups of one cloud's providers */
export function managedRule(groups: RegExp): DiffRule {
  return {
    defaults({ manifest: { apiVersion, spec } }) {
      if (!groups.test(apiVersion) || valuesAt(spec, ['forProvider']).length === 0) {
        return [];
      }
      const ofScope = apiVersion.includes('.m.')
        ? { 'spec.providerConfigRef.kind': 'ClusterProviderConfig' }
        : { 'spec.deletionPolicy': 'Delete' };
      const defaults = { [POLICIES]: ['*'], 'spec.providerConfigRef.name': 'default', ...ofScope };
      return Object.entries(defaults).map(([field, value]) => [path(field), value]);
    },

    fields({ before, after }, { info }) {
      if (!info || !groups.test(after.apiVersion)) {
        return [];
      }
      return [
        updates(before) && !updates(after)
          ? fieldRule('danger', 'managementPolicies', [POLICIES], 'the provider stops applying the manifest')
          : fieldRule('note', 'removal-policy', [POLICIES], 'this changes what the provider may do to the cloud resource'),
        fieldRule(
          'note',
          'removal-policy',
          ['spec.deletionPolicy', 'spec.forProvider.deletionPolicy'],
          'it takes effect only when the object is deleted',
        ),
        fieldRule(
          'danger',
          'external-name',
          [annotation(EXTERNAL_NAME)],
          `the provider may lose track of its ${info.noun}, and create or adopt another`,
        ),
        fieldRule(
          'danger',
          'secretName',
          ['spec.writeConnectionSecretToRef', 'spec.publishConnectionDetailsTo'],
          'its clients lose their Secret, and a new one may lack the password',
        ),
        fieldRule(
          'note',
          'sync',
          ['paused', 'poll-interval'].map((key) => annotation(`crossplane.io/${key}`)),
          'the provider reconciles the resource at another interval, or not at all',
        ),
        fieldRule(
          'note',
          'creation',
          ['spec.initProvider'],
          'it takes effect only at creation, so the live resource stays as it is',
        ),
      ];
    },
  };
}
