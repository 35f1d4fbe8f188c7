import { engineOf, isCluster } from './engine';
import { conflict, missing } from '../../../check/field';
import { Subject } from '../../../check/subject';
import { sizesOf } from '../../../../clouds/aws/plan/storage';
import { GP3_THROUGHPUT, IOPS, STORAGE_GIB, STRIPED_GP3 } from '../../../../clouds/aws/plan/tables';
import { leastMaxStorage, throughputFinding } from '../../../../clouds/aws/rules';
import { AwsStorageType } from '../../../../model/props/aws';

/** The API reference says 20 GiB for gp2, yet ACK's own tests create instances of 5. */
const MIN_OLDER_GIB = 5;

const MAX_MAGNETIC_GIB = 3072;

function checkSpeed(subject: Subject, type: string): void {
  const [size, iops, throughput] = ['allocatedStorage', 'iops', 'storageThroughput'].map((name) => subject.setting(name));
  const impossible = (reason: string, fix: string) => ({ id: 'impossible-iops', reason, fix });
  throughput.refused(
    type !== AwsStorageType.GP3 && throughput.number && impossible('only gp3 has this setting', 'remove it, or use gp3'),
  );
  if (type === AwsStorageType.IO1 || type === AwsStorageType.IO2) {
    iops.refused(!iops.isSet && size.isSet && missing(`${type} needs provisioned IOPS`, 'set it, such as to 3000'));
    iops.refusedOutside(IOPS.provisioned, `${type} does not support this number of IOPS`);
    const { min, max } = sizesOf({ type, iops: iops.number });
    size.refused(
      size.number &&
      min <= max &&
      (size.number < min || size.number > max) &&
      impossible(
        `${type}${iops.number ? ` with ${iops.number} IOPS` : ''} does not come in this size`,
        `use ${min} to ${max} GiB, or other IOPS`,
      ),
    );
  } else if (type !== AwsStorageType.GP3) {
    iops.refused(iops.number && impossible(`the IOPS of ${type} depend on its size, and cannot be set`, 'remove it, or use gp3'));
  } else if (size.number !== undefined && size.number < STRIPED_GP3.fromGiB) {
    const finding = impossible(
      `gp3's IOPS and throughput can be set only at ${STRIPED_GP3.fromGiB} GiB or more`,
      'remove it, or use more storage',
    );
    [iops, throughput].forEach((field) => field.refused(field.number && finding));
  } else if (size.number !== undefined) {
    iops.refusedOutside(IOPS.gp3, 'gp3 does not support this number of IOPS at this size');
    throughput.refusedOutside(GP3_THROUGHPUT, 'gp3 does not support this throughput at this size');
    throughput.refused(throughputFinding(throughput.number, iops.number));
  }
}

export function checkStorage(subject: Subject): void {
  const { name, isAurora } = engineOf(subject);
  if (name === undefined || isCluster(subject) || !subject.isNew) {
    return;
  }
  const [size, limit, stated] = ['allocatedStorage', 'maxAllocatedStorage', 'storageType'].map((key) => subject.setting(key));
  if (isAurora) {
    limit.refused(limit.number && conflict("Aurora's storage grows by itself"));
    return;
  }
  stated.refusedUnless([...Object.values(AwsStorageType), 'standard'], 'RDS has no such storage type');
  const type = stated.isSet ? stated.text : subject.setting('iops').number ? AwsStorageType.IO1 : AwsStorageType.GP2;
  const bounds = new Map([
    [AwsStorageType.GP3, STORAGE_GIB],
    [AwsStorageType.GP2, { min: MIN_OLDER_GIB, max: STORAGE_GIB.max }],
    ['standard', { min: MIN_OLDER_GIB, max: MAX_MAGNETIC_GIB }],
  ] as [string | undefined, { min: number; max: number }][]).get(type);
  if (bounds) {
    size.refusedOutside(bounds, `${type} does not come in this size`);
  }
  if (type !== undefined && (bounds || /^io[12]$/.test(type))) {
    checkSpeed(subject, type);
  }
  // Zero, or the same as the storage, turns autoscaling off.
  if (size.number && limit.number && limit.number !== size.number) {
    limit.refusedOutside(
      { min: leastMaxStorage(size.number), max: STORAGE_GIB.max },
      'RDS requires it to be at least 10% above allocatedStorage',
    );
  }
}
