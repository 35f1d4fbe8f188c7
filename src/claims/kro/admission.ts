/** What a claim's schema refuses on Crossplane. kro's schemas hold no rule across fields, so here a policy does. */
import { CURRENT_API, definitionName } from '../api';
import { Choice } from '../choice';
import { PlatformPlan } from '../platform-plan';
import { admissionPolicy, NEW_SPEC } from '../policy/admission';
import { editRules, specRules } from '../rules';
import { NAME_RULE, ValidationRule } from '../schema';
import { DEFAULTS } from '../../model/plan/request';
import { Manifest } from '../../util/manifest';

/** kro deletes an object by its name, whoever owns it. So no two claims may ever name the same one. */
const OWN_NAMES: readonly ValidationRule[] = [
  {
    rule: `!has(self.spec.secretName) || self.spec.secretName == self.metadata.name + "${DEFAULTS.secretSuffix}"`,
    message:
      `on kro, the Secret is always <name>${DEFAULTS.secretSuffix}, so that no claim can delete another claim's Secret: ` +
      'remove secretName',
  },
  {
    rule: '!self.metadata.name.matches("-replica-[0-9]+$")',
    message:
      "on kro, metadata.name cannot end in -replica- and a number, since another claim's replica may have that name: " +
      'choose another',
  },
];

/** A schema's rule as a policy's validation, with `self` and `oldSelf` bound to this part of the claim. */
function validationOf({ rule, message }: ValidationRule, part: string): object {
  const onEdit = `request.operation != "UPDATE" || [oldObject${part}].all(oldSelf, ${rule})`;
  return { expression: `[object${part}].all(self, ${rule.includes('oldSelf') ? onEdit : rule})`, message };
}

export function claimRules(platform: PlatformPlan): Manifest[] {
  const { group } = platform;
  const [now, before] = ['self', 'oldSelf'].map((spec) => new Choice(platform, CURRENT_API).label(spec));
  // This also holds a claim whose offering has left the platform.
  const sameOffering: ValidationRule = {
    rule: `!${before}.hasValue() || ${now} == ${before}`,
    message: 'the offering cannot change, since that would replace the database: create another claim and move the data',
  };
  const rule = { apiGroups: [group], resources: [CURRENT_API.claim.plural], operations: ['CREATE', 'UPDATE'] };
  return admissionPolicy(`rules.${definitionName(CURRENT_API, group)}`, rule, {
    // kro must be able to add and remove its finalizer, whatever the rules have become.
    matchConditions: [NEW_SPEC],
    validations: [
      ...[NAME_RULE, ...OWN_NAMES, ...editRules(platform, CURRENT_API)].map((each) => validationOf(each, '')),
      ...[sameOffering, ...specRules(platform, CURRENT_API)].map((each) => validationOf(each, '.spec')),
    ],
  });
}
