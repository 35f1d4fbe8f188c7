import { versionFindings } from './version';
import { Edit, shown } from '../edit';
import { danger, downtime, ChangeFinding, judging, note } from '../finding';
import { isStandby } from '../resource';
import { isPublic } from '../../input/predicates';
import { DatabaseFields } from '../../../model/cloud/kind';
import { valueAt } from '../../../util/paths';

function storageFindings(edit: Edit, fields: DatabaseFields): ChangeFinding[] {
  const { storageGiB, keepsLargerDisk, leastGrowthPercent = 0 } = fields;
  const [before, after] = (storageGiB ? edit.values(storageGiB) : []).map(Number);
  if (after < before && keepsLargerDisk?.(edit.before) && keepsLargerDisk(edit.after)) {
    const outcome = 'with storage autoscaling, that is only the initial size, so the live disk stays as it is';
    return [note('storage', `storage goes from ${before} to ${after} GiB: ${outcome}`)];
  }
  const grewByItself = Number.isNaN(before) && !keepsLargerDisk?.(edit.after);
  if (grewByItself && after > 0 && !(after < before)) {
    return [
      danger(
        'storage-fixed',
        `storage is fixed at ${after} GiB: if the disk has grown beyond that, the cloud refuses every later change`,
      ),
    ];
  }
  if (!edit.changed(storageGiB)) {
    return [];
  }
  const step = `from ${before} to ${after} GiB`;
  if (after < before) {
    return [danger('storage-shrunk', `storage shrinks ${step}, which the cloud refuses: keep it at ${before} GiB or more`)];
  }
  if (!(after > before)) {
    return [note('storage', edit.words(storageGiB))];
  }
  const least = Math.ceil((before * (100 + leastGrowthPercent)) / 100);
  if (after < least) {
    return [
      danger(
        'storage-step',
        `storage cannot grow ${step}: the cloud refuses or rounds up anything below ${least} GiB; keep it at ${before} GiB, ` +
        `or raise it to at least ${least} GiB`,
      ),
    ];
  }
  return [note('storage', `storage grows ${step}, and can never shrink again`)];
}

function backupFindings(edit: Edit, { backups, backupDays }: DatabaseFields): ChangeFinding[] {
  if (!backups || !backupDays) {
    return [];
  }
  const [taken, stillTaken] = edit.values(backups).map((value) => Number(value) > 0);
  const [before, after] = edit.values(backupDays).map(Number);
  if (taken && !stillTaken) {
    return [
      danger('backups', 'backups are turned off: nothing can be restored from then on, and the cloud may delete the old ones'),
    ];
  }
  if (!taken && stillTaken) {
    return [downtime('backups', 'backups are turned on: the database may restart')];
  }
  if (taken && after < before) {
    return [danger('backups', `backup retention goes from ${before} days to ${after}: the older backups are deleted`)];
  }
  return edit.changed(backupDays) ? [note('backups', edit.words(backupDays))] : [];
}

function standbyWords([before, after]: readonly unknown[]): string {
  if ([before, after].some((value) => value === undefined)) {
    const stated = isStandby(after) ? 'with a standby' : 'without a standby';
    return `the database ends up ${after === undefined ? 'with the default' : stated}`;
  }
  return isStandby(after) ? 'a standby is added' : 'the standby is removed, so nothing takes over when its zone fails';
}

function machineFindings(edit: Edit, { machine }: DatabaseFields): ChangeFinding[] {
  if (!edit.changed(machine)) {
    return [];
  }
  const [before, after] = edit.values(machine).map(shown);
  return [downtime('machine', `the instance class changes from ${before} to ${after}: the database restarts`)];
}

function standbyFindings(edit: Edit, { highAvailability }: DatabaseFields): ChangeFinding[] {
  if (!edit.changed(highAvailability)) {
    return [];
  }
  const values = edit.values(highAvailability);
  const isLost = isStandby(values[0]) && !isStandby(values[1]);
  return [
    (isLost ? danger : downtime)('high-availability', `${edit.words(highAvailability)}: ${standbyWords(values)}; it may restart`),
  ];
}

function protectionFindings(edit: Edit, { deletionProtection }: DatabaseFields): ChangeFinding[] {
  if (!edit.changed(deletionProtection)) {
    return [];
  }
  return [
    valueAt(edit.before, deletionProtection) === true
      ? danger('removal-policy', "the cloud's deletion protection is turned off")
      : note('removal-policy', edit.words(deletionProtection)),
  ];
}

function encryptionFindings(edit: Edit, { encrypted, inheritsFrom = [] }: DatabaseFields): ChangeFinding[] {
  const isOwn = inheritsFrom.every((field) => valueAt(edit.after, field) === undefined);
  return encrypted && isOwn && valueAt(edit.before, encrypted) === true && valueAt(edit.after, encrypted) === false
    ? [danger('encryption', 'encryption is turned off, which the cloud cannot do to a live database')]
    : [];
}

function addressFindings(edit: Edit, fields: DatabaseFields): ChangeFinding[] {
  const field = fields.publicAddress?.path;
  if (!edit.changed(field)) {
    return [];
  }
  const [before, after] = [edit.before, edit.after].map((manifest) => isPublic(manifest, fields));
  // Without the field, it depends on the subnets whether the database is public.
  if (before === after && valueAt(edit.after, field) !== true) {
    return [note('public', edit.words(field))];
  }
  return [
    after
      ? danger('public', 'the database gets a public address')
      : downtime('access', 'the public address is removed: clients that use it are cut off'),
  ];
}

/** What the settings that every database has do when they change. */
export function databaseFindings(edit: Edit, fields: DatabaseFields): ChangeFinding[] {
  return [
    ...judging(versionFindings(edit, fields), fields.version),
    ...judging(storageFindings(edit, fields), fields.storageGiB),
    ...judging(backupFindings(edit, fields), fields.backups, fields.backupDays),
    ...judging(machineFindings(edit, fields), fields.machine),
    ...judging(standbyFindings(edit, fields), fields.highAvailability),
    ...judging(protectionFindings(edit, fields), fields.deletionProtection),
    ...judging(encryptionFindings(edit, fields), fields.encrypted),
    ...judging(addressFindings(edit, fields), fields.publicAddress?.path),
  ];
}
