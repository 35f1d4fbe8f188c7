/** What is wrong with an alarm on any cloud. */
import { ValueFinding } from '../../util/finding';
import { nearMiss } from '../../util/problems';

export const UNHEARD_ALARM: ValueFinding = {
  id: 'alarm-notifies-nobody',
  reason: 'nobody is notified when the alarm fires',
  fix: 'list an SNS topic or a notification channel',
};

/** The cloud takes an alarm on any metric, and it then never has data. */
export function silentAlarm(reason: string, fix: string): ValueFinding {
  return { id: 'silent-alarm', reason: `${reason}, so the alarm never fires`, fix };
}

/** A cloud has more names than we know, so only one that is nearly ours is taken for a mistake. */
export function misspelt(name: string | undefined, known: readonly string[], what: string): ValueFinding | undefined {
  const near = name === undefined || known.includes(name) ? undefined : nearMiss(name, known);
  return near === undefined ? undefined : silentAlarm(`there is no ${what} "${name}"`, `use "${near}"`);
}
