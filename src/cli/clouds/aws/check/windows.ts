import { Field } from '../../../check/field';
import { Subject } from '../../../check/subject';
import { DAYS } from '../../../../clouds/aws/plan/tables';
import { MINUTES_PER_DAY } from '../../../../model/plan/windows';

const MIN_MINUTES = 30;
const CLOCK = '([01]\\d|2[0-3]):([0-5]\\d)';
const DAY = `(${DAYS.join('|')}):`;

/** Minutes after a midnight, or after Monday's. */
interface Window {
  readonly start: number;
  readonly length: number;
}

function readWindow(field: Field, isWeekly: boolean, example: string): Window | undefined {
  const end = (isWeekly ? DAY : '()') + CLOCK;
  const parts = new RegExp(`^${end}-${end}$`).exec(field.text?.toLowerCase() ?? '')?.slice(1);
  const fix = `use one such as "${example}", in UTC`;
  field.refused(field.text && !parts && { id: 'invalid-window', reason: 'RDS does not accept this format', fix });
  if (!parts) {
    return undefined;
  }
  const [start, stop] = [parts, parts.slice(3)].map(([day, hour, minute]) =>
    Math.max(DAYS.indexOf(day), 0) * MINUTES_PER_DAY + Number(hour) * 60 + Number(minute));
  const period = MINUTES_PER_DAY * (isWeekly ? DAYS.length : 1);
  const length = (stop - start + period) % period;
  field.refused(length < MIN_MINUTES && { id: 'invalid-window', reason: `a window lasts at least ${MIN_MINUTES} minutes`, fix });
  return { start, length };
}

/** Whether a window starts while another is open, on any day. */
function startsIn(one: Window, other: Window): boolean {
  return (((one.start - other.start) % MINUTES_PER_DAY) + MINUTES_PER_DAY) % MINUTES_PER_DAY < other.length;
}

export function checkWindows(subject: Subject): void {
  const field = subject.setting('preferredBackupWindow', 'backupWindow');
  const backup = readWindow(field, false, '03:00-04:00');
  const maintenance = readWindow(subject.row('maintenanceWindow'), true, 'sun:05:00-sun:06:00');
  field.refused(backup && maintenance && (startsIn(backup, maintenance) || startsIn(maintenance, backup)) && {
    id: 'windows-overlap',
    reason: 'it overlaps the maintenance window',
    fix: 'move one of them',
  });
}
