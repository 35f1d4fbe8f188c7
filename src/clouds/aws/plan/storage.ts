import { GP3_THROUGHPUT, IOPS, IOPS_PER_GIB, STORAGE_GIB, STRIPED_GP3 } from './tables';
import { AwsPlan } from './types';
import { leastMaxStorage, throughputFinding } from '../rules';
import { readMaxStorage } from '../../../model/plan/max-storage';
import { DEFAULTS } from '../../../model/plan/request';
import { PortableSettings } from '../../../model/plan/settings';
import { AwsController, AwsOptions, AwsStorageType } from '../../../model/props/aws';
import { DatabaseProps } from '../../../model/props/database';
import { Fields } from '../../../util/fields';
import { refuseFinding } from '../../../util/finding';

type StoragePlan =
  Pick<AwsPlan, 'storageGiB' | 'takesSourceSize' | 'maxStorageGiB' | 'storageType' | 'iops' | 'storageThroughput'>;

/** A volume's kind and the speed that was asked of it. */
export interface Volume {
  readonly type: AwsStorageType;
  readonly iops?: number;
  readonly throughput?: number;
}

export function readVolume(aws: Fields<AwsOptions>): Volume {
  const type = aws.member('storageType', 'AwsStorageType', AwsStorageType) ?? AwsStorageType.GP3;
  if (type === AwsStorageType.GP3) {
    const iops = aws.integer('iops', IOPS.gp3.min, IOPS.gp3.max);
    const throughput = aws.integer('storageThroughput', GP3_THROUGHPUT.min, GP3_THROUGHPUT.max);
    refuseFinding(aws.problems, aws.prop('storageThroughput'), throughput, throughputFinding(throughput, iops));
    return { type, iops, throughput };
  }
  aws.refuse('storageThroughput', 'only gp3 has this setting; remove it or use AwsStorageType.GP3');
  if (type === AwsStorageType.GP2) {
    aws.refuse('iops', 'the IOPS of gp2 depend on its size; remove it or use AwsStorageType.GP3');
    return { type };
  }
  aws.require('iops', `${type} needs provisioned IOPS, such as 3000`);
  return { type, iops: aws.integer('iops', IOPS.provisioned.min, IOPS.provisioned.max) };
}

/** The sizes, in GiB, at which RDS gives this volume. */
export function sizesOf({ type, iops, throughput }: Volume): { readonly min: number; readonly max: number } {
  if (type === AwsStorageType.IO1 || type === AwsStorageType.IO2) {
    const ratio = IOPS_PER_GIB[type];
    return {
      min: Math.max(STORAGE_GIB.provisionedMin, Math.ceil((iops ?? 0) / ratio.max)),
      max: Math.min(STORAGE_GIB.max, Math.floor((iops ?? Infinity) / ratio.min)),
    };
  }
  return {
    min: iops === undefined && throughput === undefined ? STORAGE_GIB.min : STRIPED_GP3.fromGiB,
    max: STORAGE_GIB.max,
  };
}

export function readStorage(
  { common, engine, adopted }: PortableSettings,
  fields: Fields<DatabaseProps>,
  aws: Fields<AwsOptions>,
): StoragePlan {
  if (engine.aurora) {
    const reason = "Aurora's storage grows by itself and has no settings; remove it";
    (['storage', 'maxStorage'] as const).forEach((key) => fields.refuse(key, reason));
    (['storageType', 'iops', 'storageThroughput'] as const).forEach((key) => aws.refuse(key, reason));
    return { storageGiB: 0 };
  }

  const volume = readVolume(aws);
  // A live volume may be smaller than any that RDS creates today, and may have grown close to its limit.
  const { min, max } = adopted ? { min: 1, max: STORAGE_GIB.max } : sizesOf(volume);
  const speed = [volume.iops && `${volume.iops} IOPS`, volume.throughput && `${volume.throughput} MiB/s`].filter(Boolean);
  const why =
    speed.length > 0 && !adopted
      ? `, since only those sizes of ${volume.type} support ${speed.join(' and ')}`
      : '';
  const storageGiB = fields.gibibytes('storage', min, max, why) ?? Math.max(min, DEFAULTS.storageGiB);
  if (min > DEFAULTS.storageGiB) {
    fields.require('storage', `the default of ${DEFAULTS.storageGiB} GiB is too small; use ${min} to ${max} GiB${why}`);
  }
  // Without that gate, ACK would ask RDS to shrink a disk that has grown.
  const isFixed = common.cloud.backend === AwsController.ACK && !common.cloud.ignoreFieldDrift;
  const maxStorageGiB = readMaxStorage(fields, {
    storageGiB,
    mostGiB: max,
    byDefault: !adopted && !isFixed,
    leastGiB: adopted ? storageGiB + 1 : leastMaxStorage(storageGiB),
    why: adopted ? '' : ': RDS requires it to be at least 10% above storage',
  });

  // The controllers write a small volume's baseline into the spec, and RDS refuses that figure once the volume is striped.
  // @see https://github.com/aws-controllers-k8s/rds-controller/blob/v1.11.1/pkg/resource/db_instance/manager.go
  const baseline =
    volume.type === AwsStorageType.GP3 && storageGiB >= STRIPED_GP3.fromGiB && !adopted ? STRIPED_GP3 : undefined;
  return {
    storageGiB,
    takesSourceSize: common.source !== undefined && !fields.has('storage'),
    maxStorageGiB,
    storageType: adopted && !aws.has('storageType') ? undefined : volume.type,
    iops: volume.iops ?? baseline?.iops,
    storageThroughput: volume.throughput ?? baseline?.throughput,
  };
}
