import { cloudSqlRule, isOnGoogleCloud, settingsNamed } from './cloud-sql';
import { loginRule } from './logins';
import { managedRule } from '../../upjet/diff';
import { fieldRule } from '../../../diff/field-rule';
import { DiffRule } from '../../../diff/rule';
import { installRule } from '../../../diff/rules/install';
import { duplicateRule, tagFindings } from '../../../diff/rules/shared';
import { typeOf } from '../../../input/objects';
import { DELETION_POLICY, PROJECT_ID } from '../../../../clouds/gcp/config-connector/common';
import { field, SPEC } from '../../../../clouds/upjet/kind';
import { annotation, path, under } from '../../../../util/paths';

const SERVICE_ACCOUNT = annotation('iam.gke.io/gcp-service-account');
const SYNCING = ['reconcile-interval-in-seconds', 'state-into-spec', 'unmanaged'].map((key) =>
  annotation(`cnrm.cloud.google.com/${key}`),
);

const named = (...names: string[]) => ['spec', SPEC].flatMap((parent) => under(parent, ...names));

/** The rules on what is not an instance, and on what every object of Config Connector has. */
const resourceRule: DiffRule = {
  edited(edit, { info }) {
    if (!info || !isOnGoogleCloud(edit.after)) {
      return [];
    }
    // Config Connector copies an object's own labels to the cloud, unless they have a prefix.
    const own = edit.after.apiVersion.includes('.cnrm.') ? [path('metadata.labels')] : [];
    return tagFindings(edit, [...own, field('labels'), ...settingsNamed('userLabels')], (key) => !key.includes('/'));
  },

  fields({ after }, { info }) {
    if (typeOf(after) === '/ServiceAccount') {
      return [fieldRule('danger', 'permissions', [SERVICE_ACCOUNT], 'its pods act as another Google service account')];
    }
    return !info || !isOnGoogleCloud(after)
      ? []
      : [
          fieldRule(
            'note',
            'removal-policy',
            [annotation(DELETION_POLICY), 'spec.deletionPolicy'],
            'it takes effect only when the object is deleted',
          ),
          fieldRule(
            'note',
            'sync',
            SYNCING,
            'this changes when the controller reconciles the resource, or which fields it manages',
          ),
          fieldRule(
            'danger',
            'network',
            named('reservedPeeringRanges', 'network'),
            'Cloud SQL instances may have their addresses in the old range',
          ),
          fieldRule('downtime', 'password', named('password'), 'clients cannot log in until they have read the new password'),
          fieldRule(
            'danger',
            'instance',
            named('instance'),
            'the resource would belong to another instance, and no data is moved',
          ),
          fieldRule(
            'danger',
            'charset',
            named('charset', 'collation'),
            'Cloud SQL may refuse to change this on an existing database',
          ),
          fieldRule(
            'note',
            'settings',
            named('description', 'displayName', 'routingMode', 'updateOnCreationFail'),
            'no running database is affected',
          ),
        ];
  },
};

export const rules: readonly DiffRule[] = [
  cloudSqlRule,
  loginRule,
  resourceRule,
  managedRule(/\.gcp\.((m\.)?upbound|crossplane)\.io\//),
  duplicateRule(isOnGoogleCloud, [annotation(PROJECT_ID), field('project')]),
  installRule({
    packages: /provider-(family-)?gcp/,
    configurations: /^gcp\.((m\.)?upbound|crossplane)\.io\/(Cluster)?ProviderConfig$|^core\.cnrm\.cloud\.google\.com\//,
  }),
];
