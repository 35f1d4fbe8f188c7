/**
 * What Config Connector mishandles.
 *
 * @see https://github.com/GoogleCloudPlatform/k8s-config-connector/tree/v1.155.1/pkg/controller/direct/sql
 */
import { checkLabels } from '../check/instance';
import { SHARED_RULES } from '../check/shared';
import { checkPassword, passwordInManifest } from '../../../check/references';
import { ControllerChecks, forKinds, Subject } from '../../../check/subject';
import { DELETION_POLICY, PROJECT_ID } from '../../../../clouds/gcp/config-connector/common';
import { UNMANAGED } from '../../../../clouds/gcp/config-connector/unmanaged';
import { HYPERDISK, needsHyperdisk, PLUS_TIER } from '../../../../clouds/gcp/rules';
import { GcpEdition } from '../../../../model/props/gcp';
import { Manifest } from '../../../../util/manifest';
import { annotation, path, Path, textAt } from '../../../../util/paths';

function checkDeletionPolicy(subject: Subject): void {
  const policy = subject.annotation(DELETION_POLICY);
  policy.mishandled(
    policy.text &&
    !['abandon', 'none', 'delete'].includes(policy.text) && {
      id: 'invalid-annotation',
      reason: 'Config Connector deletes the resource with its object unless this is exactly "abandon"',
      fix: 'use "abandon", or remove it',
    },
  );
}

/** What the controller sends in place of a field that is left out. */
function checkDefaults(instance: Subject): void {
  const { text: tier = '' } = instance.setting('settings.tier');
  const [edition, disk, type] = ['settings.edition', 'settings.diskType', 'instanceType'].map((name) => instance.setting(name));
  const wrongDefault = (sent: string, which: string, wanted: string) => ({
    id: 'wrong-default',
    reason: `Config Connector then sends ${sent}, ${which}`,
    fix: `set it to ${wanted}`,
  });
  edition.mishandled(
    !edition.isSet &&
    PLUS_TIER.test(tier) &&
    wrongDefault(GcpEdition.ENTERPRISE, `which does not support the tier ${tier}`, GcpEdition.ENTERPRISE_PLUS),
  );
  disk.mishandled(
    !disk.isSet && instance.isNew && needsHyperdisk(tier) && wrongDefault('PD_SSD', `which ${tier} does not have`, HYPERDISK),
  );
  type.mishandled(
    !type.isSet &&
    instance.setting('masterInstanceRef').isSet &&
    wrongDefault('CLOUD_SQL_INSTANCE', 'though this is a replica', 'READ_REPLICA_INSTANCE'),
  );
}

function unmanagedFields(manifest: Manifest): Path[] {
  const listed = manifest.kind === 'SQLInstance' ? textAt(manifest, annotation(UNMANAGED)).split(',') : [];
  return listed.map((field) => path(field.trim())).filter((field) => field[0] === 'spec' && field.length > 1 && field.length < 6);
}

function checkInstance(instance: Subject): void {
  const unmanaged = instance.annotation(UNMANAGED);
  unmanaged.mishandled(
    /\s/.test(unmanaged.text ?? '') && {
      id: 'invalid-annotation',
      reason: 'Config Connector reads a space as part of the field name, and stops reconciling the object',
      fix: 'separate the fields with commas only',
    },
  );
  const [size, grows] = ['settings.diskSize', 'settings.diskAutoresize'].map((name) => instance.setting(name));
  size.mishandled(
    size.isSet &&
    grows.value !== false &&
    !grows.isUnmanaged && {
      id: 'storage-drift',
      reason: `the disk grows by itself${grows.isSet ? '' : ' by default'}, and Config Connector then tries to shrink it`,
      fix: `remove it, or add the annotation ${UNMANAGED}: spec.settings.diskSize`,
    },
  );
  const network = instance.setting('settings.ipConfiguration.privateNetworkRef.external');
  network.refused(
    network.text &&
    !network.text.includes('/') && {
      id: 'invalid-value',
      reason: "Config Connector does not take a network's bare name here",
      fix: `use "projects/<project>/global/networks/${network.text}"`,
    },
  );
}

function checkPasswords(subject: Subject): void {
  const password = subject.setting('password', 'rootPassword');
  passwordInManifest(password.at('value'));
  checkPassword(subject, password.at('valueFrom.secretKeyRef'));
}

/** It copies the labels without a prefix to the cloud as they are. */
function checkCopiedLabels(subject: Subject): void {
  const labels = subject.root
    .at('metadata.labels')
    .entries()
    .filter(({ key }) => !key.includes('/'));
  checkLabels(labels, 'Config Connector copies it to the cloud, which');
}

export const checks: ControllerChecks = {
  groups: /\.cnrm\.cloud\.google\.com$/,
  settings: [path('spec')],
  // It takes over whatever has the name, so a manifest does not tell.
  presence: () => 'new',
  unmanaged: unmanagedFields,
  links: (subject) => subject.linksBy(subject.info?.references ?? []),
  location: (subject) => [subject.annotation(PROJECT_ID).text ?? subject.manifest.metadata.namespace],
  rules: [
    ...SHARED_RULES,
    checkDeletionPolicy,
    forKinds(['SQLInstance'], checkDefaults, checkInstance),
    forKinds(['SQLInstance', 'SQLUser'], checkPasswords),
    forKinds(['SQLInstance', 'ComputeAddress'], checkCopiedLabels),
  ],
};
