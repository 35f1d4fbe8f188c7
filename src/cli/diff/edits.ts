/** Runs the rules on the two versions of one object. Every changed field ends in a finding. */
import { withDefaults } from './defaults';
import { Edit } from './edit';
import { FieldRule, nameOf, UNJUDGED } from './field-rule';
import { ChangeFinding, detail, isAtLeast, unknown } from './finding';
import { DiffContext, DiffRule } from './rule';
import { listed } from './words';
import { Described } from '../input/objects';
import { path, Path, startsWith } from '../../util/paths';

function covers(fields: FieldRule['fields'], at: Path): boolean {
  return fields.some((field) => startsWith(at, typeof field === 'string' ? path(field) : field));
}

/** One finding for each field rule that is the first to cover some of these changes, and `unknown` for the rest. */
function fieldFindings(edit: Edit, changes: readonly Path[], rules: readonly FieldRule[]): ChangeFinding[] {
  const judges = changes.map((at) => rules.find(({ fields }) => covers(fields, at)));
  const judgedBy = (rule: FieldRule | undefined): Path[] => changes.filter((_, index) => judges[index] === rule);
  return [
    ...rules.filter((rule) => judges.includes(rule)).map((rule): ChangeFinding => {
      const fields = judgedBy(rule);
      return { ...rule, fields, message: `${listed(fields.map((at) => edit.words(at)))}: ${rule.outcome}` };
    }),
    ...judgedBy(undefined).map((at) => unknown(nameOf(at), `${UNJUDGED}: ${edit.words(at)}`, at)),
  ];
}

function withoutRepeats(earlier: readonly ChangeFinding[], later: readonly ChangeFinding[]): ChangeFinding[] {
  const repeats = ({ change, severity }: ChangeFinding): boolean =>
    earlier.some((other) => other.change === change && !other.detail && isAtLeast(other.severity, severity));
  return [...earlier, ...later.filter((finding) => !repeats(finding))];
}

/** None for an object that is nobody's, and of which no rule speaks. */
export function editFindings(
  old: Described, object: Described, rules: readonly DiffRule[], context: DiffContext,
): ChangeFinding[] {
  const [before, after] = [old, object].map(
    (each) => withDefaults(each.manifest, rules.flatMap((rule) => rule.defaults?.(each) ?? [])),
  );
  const edit = new Edit(before, after);
  const answers = rules.map((rule) => rule.edited?.(edit, object, context) ?? []);
  const findings = answers.reduce(withoutRepeats, []);
  if (object.owner === undefined && old.owner === undefined) {
    return findings;
  }
  if (edit.changes.length === 0) {
    return [detail('writer', 'the only difference is a default that is now stated or left out, the status or the checksum')];
  }
  const judged = answers.flat().flatMap(({ fields = [] }) => fields);
  const rest = edit.changes.filter((at) => !covers(judged, at));
  const fieldRules = rest.length > 0 ? rules.flatMap((rule) => rule.fields?.(edit, object, context) ?? []) : [];
  return withoutRepeats(findings, fieldFindings(edit, rest, fieldRules));
}
