import { declare, when } from './template';
import { ApplyMethods } from '../../model/cloud/upkeep';
import { Path } from '../../util/paths';
import { quoted } from '../../util/quoting';

const listAt = (path: Path): string => `dig ${path.map(quoted).join(' ')} list $object`;

/** The twin of the writer's `sendParameters`. It declares `$parameters`, from the observed `$object` and its `$conditions`. */
export function parameterLines({ declared, observed, refusal }: ApplyMethods): string[] {
  return [
    ...declare({ parameters: 'list' }),
    `{{- range $wanted := ${listAt(declared)} }}`,
    ...declare({ method: `ternary "pending-reboot" $wanted.applyMethod (contains ${quoted(refusal)} (toJson $conditions))` }),
    `{{- range ${listAt(observed)} }}`,
    ...when('and (eq (get . "name") (lower $wanted.name)) (eq (get . "value") $wanted.value)', [
      '{{- $method = get . "applyMethod" | default $method }}',
    ]),
    '{{- end }}',
    '{{- $parameters = append $parameters (dict "name" $wanted.name "value" $wanted.value "applyMethod" $method) }}',
    '{{- end }}',
  ];
}
