import { keywordFinding, reservedFinding, supportFinding, versionFinding } from './catalog';
import { AWS_KEYS } from './plan/database';
import { readVolume, sizesOf } from './plan/storage';
import { IGNORED_SIZE, MAX_BACKUP_DAYS, RDS_ENGINES, STAND_IN_FAMILIES, STRIPED_GP3, unstatedSpeeds } from './plan/tables';
import { AwsPlan } from './plan/types';
import { securityGroupNameFinding } from './rules';
import { byEngine, Expression, variable } from '../../model/claims/expression';
import { optionalPlaceholder, placeholder } from '../../model/claims/placeholders';
import { VARIABLES } from '../../model/claims/variables';
import { CloudClaims } from '../../model/cloud/claims';
import { AwsOptions } from '../../model/props/aws';
import { ValueFinding } from '../../util/finding';

const NO_USUAL_CLASS: ValueFinding = {
  id: 'class-not-sold',
  reason: 'RDS does not sell the default instance classes for this version',
  fix: 'use a newer version, or an offering that sets its own sizes',
};

/** RDS in a platform's offerings. */
export const claims: CloudClaims<AwsPlan> = {
  ranges(offering) {
    const aws = offering.nested<AwsOptions>('aws', AWS_KEYS);
    aws.refuse('availabilityZone', 'a claim may ask for high availability, and RDS then chooses the zones; remove it');
    return {
      storageGiB: sizesOf(readVolume(aws)),
      backupRetentionDays: { min: aws.has('backupCopy') ? 1 : 0, max: MAX_BACKUP_DAYS },
    };
  },

  machineProp: ['aws', 'instanceClass'],
  findings({ name, engine: { name: engineName, version, major, dialect }, databaseName }) {
    const engine = RDS_ENGINES[engineName];
    // An offering's classes are the same for every version.
    const isSold = !STAND_IN_FAMILIES.some(({ engines, where }) => engines.includes(engineName) && where === major);
    return [
      ['name', securityGroupNameFinding(`${name}-`)],
      ['engine.version', versionFinding(engine, version)],
      ['engine.version', supportFinding(engine, version)],
      ['engine.version', isSold ? undefined : NO_USUAL_CLASS],
      ['databaseName', reservedFinding(databaseName, dialect, 'database') ?? keywordFinding(databaseName, dialect)],
    ];
  },

  machineOf: ({ instanceClass }) => instanceClass,

  variables(sampleWith) {
    const small = sampleWith({});
    const striped = sampleWith({ storageGiB: Math.max(small.storageGiB, STRIPED_GP3.fromGiB) });
    const byVolume = (valueOf: (plan: AwsPlan) => number | string): Expression => ({
      if: { atLeast: [variable(VARIABLES.storageGiB), STRIPED_GP3.fromGiB] },
      then: valueOf(striped),
      else: valueOf(small),
    });
    // RDS wants the limit a tenth above the storage. Closer to an offering's limit, the disk does not grow by itself.
    const [limit, storage] = [VARIABLES.maxStorageGiB, VARIABLES.storageGiB].map(variable);
    const hasRoom: Expression = { atLeast: [{ product: [limit, 10] }, { product: [storage, 11] }] };
    const grows = small.maxStorageGiB !== undefined;
    return {
      ...(grows && { growsTo: { if: hasRoom, then: limit, else: 0 } }),
      ...(grows && small.cloud.ignoreFieldDrift && { ignoredSize: { if: hasRoom, then: `${IGNORED_SIZE},`, else: '' } }),
      followsMinors: { equals: [variable(VARIABLES.version), variable(VARIABLES.major)] },
      family: { concat: [byEngine((engine) => RDS_ENGINES[engine]), variable(VARIABLES.major)] },
      familySlug: { replace: '.', by: '-', in: variable('family') },
      iops: byVolume(({ iops = 0 }) => iops),
      throughput: byVolume(({ storageThroughput = 0 }) => storageThroughput),
      ...(small.cloud.ignoreFieldDrift && {
        unstatedSpeeds: byVolume((plan) => unstatedSpeeds((key) => plan[key] !== undefined)),
      }),
    };
  },

  placeholders: ({ parameterGroup, cloud, maxStorageGiB }) => ({
    // ACK takes no limit for none, and Crossplane's provider takes 0.
    maxStorageGiB: maxStorageGiB && (cloud.ignoreFieldDrift ? optionalPlaceholder : placeholder)<number>('growsTo'),
    ignoredSize: maxStorageGiB && cloud.ignoreFieldDrift ? placeholder('ignoredSize') : undefined,
    engineVersion: placeholder(VARIABLES.version),
    autoMinorVersionUpgrade: placeholder<boolean>('followsMinors'),
    instanceClass: placeholder(VARIABLES.machine),
    multiAz: placeholder<boolean>(VARIABLES.highAvailability),
    backupRetentionDays: placeholder<number>(VARIABLES.backupDays),
    iops: optionalPlaceholder<number>('iops'),
    storageThroughput: optionalPlaceholder<number>('throughput'),
    unstatedSpeeds: cloud.ignoreFieldDrift ? placeholder('unstatedSpeeds') : undefined,
    parameterGroup: parameterGroup && { ...parameterGroup, family: placeholder('family'), slug: placeholder('familySlug') },
  }),
};
