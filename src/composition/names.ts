import { declare } from './template';
import { quoted } from '../health/go-template';
import { Naming, STEM_LENGTH } from '../plan/names';

/** Declares `$claim`, `$spec`, `$observed`, `$name`, `$namespace` and `$cloudName`, which follows the rule of `cloudName`. */
export function nameVariables({ environment, scope = environment, stemLength = STEM_LENGTH }: Naming, legacy = false): string[] {
  const holder = legacy ? '$spec.claimRef' : '$claim.metadata';
  return declare({
    claim: '.observed.composite.resource',
    spec: '$claim.spec',
    observed: '.observed.resources | default dict',
    name: `${holder}.name`,
    namespace: `${holder}.namespace`,
    stem: `regexReplaceAll "-+" (print $name ${quoted(`-${environment}`)}) "-" | trunc ${stemLength} | trimSuffix "-"`,
    cloudName: `print $stem "-" (print ${quoted(`${scope}/`)} $namespace "/" $name | sha256sum | trunc 8)`,
  });
}
