import { HealthTable } from './script/config';
import { nameHash, Script } from '../scripts';
import type { HealthRule } from '../../health/rule';
import type { KindInfo } from '../../model/cloud/kind';

/** A backend's health rules, as a file beside the scripts. They are long, and the same for each of its databases. */
export interface HealthFile extends Script {
  /** In the order of the file's `rules`. */
  readonly rules: readonly HealthRule[];
}

const FILES = new WeakMap<readonly KindInfo[], HealthFile>();

export function healthFile(kinds: readonly KindInfo[]): HealthFile {
  if (!FILES.has(kinds)) {
    const rules = [...new Set(kinds.map(({ health }) => health))];
    const clauses = [...new Set(rules.flat())];
    const indexes: HealthTable['rules'] = rules.map((rule) => rule.map((clause) => clauses.indexOf(clause)));
    const lines = clauses.map((clause) => JSON.stringify(clause)).join(',\n');
    const text = `{"rules":${JSON.stringify(indexes)},"clauses":[\n${lines}\n]}\n`;
    FILES.set(kinds, { file: `health-${nameHash(text)}.json`, text, rules });
  }
  return FILES.get(kinds)!;
}
