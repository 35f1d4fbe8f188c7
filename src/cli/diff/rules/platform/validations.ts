/** Compares the CEL rules that a platform holds its claims to, in an XRD or in an admission policy. Nothing is evaluated. */
import { danger, ChangeFinding, note, unknown } from '../../finding';
import { listed, without } from '../../words';
import { ValidationRule } from '../../../../claims/schema';

/** What differs between two spellings of a rule that refuse the same edits of a live database. */
const INCIDENTAL = [
  // A claim whose database was never created may be corrected.
  /oldSelf\.\?status\.\?correctable\.orValue\(false\) \|\| /g,
  // A rule stands on the claim, or on its spec.
  /(?<=\b(self|oldSelf))\.spec\b/g,
  // The default offering has a verdict of its own.
  / \|\| ![\w.?]+compositionSelector\.hasValue\(\)/g,
];

/** How a rule names an offering: by its Composition. */
const OFFERING = /"[\w-]+\.x?clouddatabases\.[^"]+"/g;

function normalizedRule({ rule }: ValidationRule): string {
  return INCIDENTAL.reduce((text, part) => text.replace(part, ''), rule);
}

function messagesOf(rules: readonly ValidationRule[]): string[] {
  return [...new Set(rules.map(({ message }) => `"${message}"`))];
}

/** @param isOurs whether the new rules are as this library writes them, so that only a release can have rewritten one */
export function validationFindings(
  before: readonly ValidationRule[], after: readonly ValidationRule[], isOurs: boolean,
): ChangeFinding[] {
  const [normalized, oldNormalized] = [after, before].map((rules) => new Set(rules.map(normalizedRule)));
  const isOffered = (name: string): boolean => after.some(({ rule }) => rule.includes(name));
  const lost = before.filter((each) =>
    !normalized.has(normalizedRule(each)) && (each.rule.match(OFFERING) ?? []).every(isOffered));
  const onEdits = lost.filter(({ rule }) => rule.includes('oldSelf'));
  // The other rules on offerings say what is on offer, which the templates show.
  const protective = lost.filter((each) => onEdits.includes(each) || !each.message.includes('offering'));
  const gone = without(messagesOf(protective), messagesOf(after));
  const rewritten = without(messagesOf(onEdits), gone);
  const gained = messagesOf(after.filter((each) => !oldNormalized.has(normalizedRule(each))));
  return [
    gone.length > 0 && danger('validation', `a validation rule against harmful claims is removed: ${listed(gone)}`),
    rewritten.length > 0 && !isOurs &&
    unknown('validation', `diff does not evaluate CEL, and a rule against harmful edits is rewritten: ${listed(rewritten)}`),
    gained.length > 0 && note('rules', `new claims and edits must pass new or changed rules: ${listed(gained)}`),
  ].filter((finding) => finding !== false);
}
