/** What Crossplane's Google Cloud providers mishandle. */
import { SHARED_RULES } from '../check/shared';
import { checkInterpolation, providerChecks } from '../../upjet/check';
import { checkPassword } from '../../../check/references';
import { forKinds, Subject } from '../../../check/subject';
import { ENTERPRISE_TIER } from '../../../../clouds/gcp/rules';
import { GcpEdition } from '../../../../model/props/gcp';

/** @see https://github.com/GoogleCloudPlatform/magic-modules/pull/18014 */
const PLUS_BY_DEFAULT_FROM = 16;

function checkInstance(instance: Subject): void {
  const { text: tier = '' } = instance.setting('settings.tier');
  const [, major] = /^POSTGRES_(\d+)$/.exec(instance.setting('databaseVersion').text ?? '') ?? [];
  const edition = instance.setting('settings.edition');
  edition.refused(
    !edition.isSet &&
    instance.isNew &&
    Number(major) >= PLUS_BY_DEFAULT_FROM &&
    ENTERPRISE_TIER.test(tier) && {
      id: 'wrong-edition',
      reason: `the default for PostgreSQL ${major} is ${GcpEdition.ENTERPRISE_PLUS}, which does not support the tier ${tier}`,
      fix: `set it to ${GcpEdition.ENTERPRISE}`,
    },
  );
  checkInterpolation(instance.setting('settings.databaseFlags').each('value'));
}

export const checks = providerChecks(/\.gcp\.((m\.)?upbound|crossplane)\.io$/, {}, [
  ...SHARED_RULES,
  forKinds(['DatabaseInstance'], checkInstance),
  forKinds(['DatabaseInstance', 'User'], (subject) =>
    checkPassword(subject, subject.setting('passwordSecretRef', 'rootPasswordSecretRef')),
  ),
]);
