/** Claims, against the platform that the same output has. */
import { composedFor, definitionOf, offeringOf } from './offering';
import { fieldRule } from '../../field-rule';
import { danger, ChangeFinding, findingOn } from '../../finding';
import { Output } from '../../output';
import { DiffRule } from '../../rule';
import { without } from '../../words';
import { Described, valuesAt } from '../../../input/objects';
import { claimApiOf } from '../../../../claims/api';
import { IDENTITY_NAMES } from '../../../../identity/claim-api';
import { path, textAt } from '../../../../util/paths';

/** Why the platform cannot serve the claim. Nothing is known where the platform is deployed from elsewhere. */
function refusalOf({ manifest }: Described, output: Output): ChangeFinding | undefined {
  if (!definitionOf(manifest, output)) {
    return undefined;
  }
  const offering = offeringOf(manifest, output);
  if (!offering) {
    return danger('offering', 'the platform in this output has no such offering, so the claim is refused or never composed');
  }
  const engine = textAt(manifest, path('spec.engine'));
  return composedFor(engine, offering)?.length === 0
    ? danger('offering', `the offering ${offering.name} does not offer ${engine}, so the claim is refused`)
    : undefined;
}

export const servedClaims: DiffRule = {
  overall: ({ before, after }) =>
    after.all
      .filter(({ manifest }) => claimApiOf(manifest))
      .flatMap((claim) => {
        const [finding, old] = [refusalOf(claim, after), before.versionOf(claim)];
        return finding && !(old && refusalOf(old, before)) ? [findingOn(claim, finding)] : [];
      }),

  fields({ before, after }, { info }) {
    if (info?.kind !== IDENTITY_NAMES.kind) {
      return [];
    }
    return ['spec.access', 'spec.buckets'].map((field) =>
      without(valuesAt(before, path(field)), valuesAt(after, path(field))).length > 0
        ? fieldRule('danger', 'permissions', [field], 'the workload loses IAM permissions')
        : fieldRule('note', 'permissions', [field], 'the workload gains IAM permissions'),
    );
  },
};
