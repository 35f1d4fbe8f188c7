import type { ApplyMethods, Parameter } from '../../../model/cloud/upkeep';
import { patchAt, valueAt } from '../../../util/paths';

const textOf = (list: readonly Parameter[]): string =>
  JSON.stringify(list.map(({ name, value, applyMethod }) => [name, value, applyMethod]));

/** Copies a group's declared parameters to where the controller applies them, and waits until it has. */
export function sendParameters({ declared, sent, observed, refusal }: ApplyMethods, group: unknown) {
  const [wanted, asked, live] = [declared, sent, observed].map((path) => (valueAt(group, path) ?? []) as Parameter[]);
  const isRefused = JSON.stringify(valueAt(group, ['status', 'conditions']) ?? []).includes(refusal);
  const liveMethods = wanted.map(({ name, value }) =>
    live.find((each) => each.name === name.toLowerCase() && each.value === value)?.applyMethod);
  const next = wanted.map((each, index) =>
    ({ ...each, applyMethod: liveMethods[index] ?? (isRefused ? 'pending-reboot' : each.applyMethod) }));
  const purpose = 'applies its parameters';
  if (textOf(next) !== textOf(asked)) {
    return { purpose, patch: patchAt(sent, next) };
  }
  return live.length > 0 && liveMethods.includes(undefined) ? { purpose } : undefined;
}
