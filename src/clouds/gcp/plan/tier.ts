import { TIERS } from './tables';
import { ENTERPRISE_TIER, PLUS_TIER, tierFinding } from '../rules';
import { AS_IT_IS } from '../../../model/plan/adoption';
import { PortableSettings } from '../../../model/plan/settings';
import { DatabaseProps } from '../../../model/props/database';
import { GcpEdition, GcpOptions } from '../../../model/props/gcp';
import { Fields, Format } from '../../../util/fields';
import { refuseFinding } from '../../../util/finding';

export const TIER: Format = {
  pattern: /^db-(f1-micro|g1-small|custom-(N4-)?\d+-\d+|(perf|memory)-optimized-[A-Z0-9]+-\d+|[a-z]\d[a-z]?-[a-z]+-\d+)$/,
  fix: 'use a Cloud SQL tier such as "db-custom-2-8192" or "db-perf-optimized-N-2"',
};

/** The tier with its edition, which is always stated: the API and Config Connector default it in opposite ways. */
export function readTier(
  { size, adopted, engine }: PortableSettings,
  fields: Fields<DatabaseProps>,
  gcp: Fields<GcpOptions>,
): { tier: string; edition: GcpEdition } {
  if (adopted && !fields.has('size')) {
    gcp.require('tier', AS_IT_IS);
  }
  const tier = gcp.string('tier', TIER) ?? TIERS[size];
  refuseFinding(fields.problems, gcp.prop('tier'), tier, tierFinding(tier, engine.dialect === 'postgresql'));
  const edition =
    gcp.member('edition', 'GcpEdition', GcpEdition) ??
    (PLUS_TIER.test(tier) ? GcpEdition.ENTERPRISE_PLUS : GcpEdition.ENTERPRISE);
  if (edition === GcpEdition.ENTERPRISE && PLUS_TIER.test(tier)) {
    gcp.reject('edition', `the tier ${tier} needs GcpEdition.ENTERPRISE_PLUS; remove the edition`);
  } else if (edition === GcpEdition.ENTERPRISE_PLUS && ENTERPRISE_TIER.test(tier)) {
    gcp.reject(
      'edition',
      `this edition does not support the tier ${tier}; remove it, or set gcp.tier to one such as "db-perf-optimized-N-2"`,
    );
  }
  return { tier, edition };
}
