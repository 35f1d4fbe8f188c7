/** What ties a database to things that exist already: its groups, its zone, and the region of its backups' copy. */
import { AWS_REGION, keyArn } from './formats';
import { MAX_BACKUP_DAYS } from './tables';
import { AwsPlan } from './types';
import { AWS_GEOGRAPHY } from '../location';
import { readZone } from '../../../model/cloud/location';
import { DEFAULTS } from '../../../model/plan/request';
import { AwsOptions, BackupCopy } from '../../../model/props/aws';
import { copied, Fields, Format } from '../../../util/fields';

/** In lowercase, since RDS reports that and ACK compares the text. */
const GROUP_NAME: Format = {
  copied: true,
  pattern: /^[a-z0-9][a-z0-9 ._-]{0,254}$/,
  fix: "use the group's name as RDS reports it, in lowercase, and not its ARN",
};

function readGroups({ network, source }: AwsPlan, aws: Fields<AwsOptions>): AwsPlan['existingGroups'] {
  if (source?.kind === 'existing') {
    aws.refuse('subnetGroupName', 'an adopted database stays in its own subnet group; remove it');
  } else if (network?.kind !== 'existing') {
    aws.refuse('subnetGroupName', "the security group must be in the subnet group's VPC; pass that VPC with Network.fromAws");
  }
  return { subnet: aws.string('subnetGroupName', GROUP_NAME), parameter: aws.string('parameterGroupName', GROUP_NAME) };
}

function readAvailabilityZone(
  { cloud, network, multiAz, cluster, source }: AwsPlan,
  aws: Fields<AwsOptions>,
): string | undefined {
  const zone = readZone(aws, 'availabilityZone', AWS_GEOGRAPHY, cloud.region);
  const zones = network?.kind === 'managed' ? network.subnets.map((subnet) => subnet.zone) : undefined;
  if (source?.kind === 'existing') {
    aws.refuse('availabilityZone', 'an adopted database stays in its zone; remove it');
  } else if (multiAz && !cluster) {
    aws.refuse('availabilityZone', 'RDS chooses the zones of a highly available instance; remove this prop or highAvailability');
  } else if (zone !== undefined && zones && !zones.includes(zone)) {
    aws.reject('availabilityZone', `the network has no subnet there; use one of ${zones.join(', ')}`);
  }
  return zone;
}

function readBackupCopy({ cloud, cluster, backupRetentionDays, storageEncrypted }: AwsPlan, aws: Fields<AwsOptions>) {
  const copy = aws.nested<BackupCopy>('backupCopy', { region: true, encryptionKey: true, retention: true });
  const region = copy.requiredString('region', AWS_REGION) ?? AWS_GEOGRAPHY.example;
  if (cluster) {
    aws.reject('backupCopy', "RDS does not copy Aurora's automated backups; use a copy rule in AWS Backup");
  } else if (backupRetentionDays === 0) {
    aws.reject('backupCopy', 'backups are off; remove it or set backupRetention');
  } else if (copy.raw('region') === cloud.region) {
    copy.reject('region', "that is the database's own region; use another");
  }
  if (storageEncrypted) {
    copy.require('encryptionKey', `a KMS key works only in its own region; ${keyArn(region).fix}`);
  }
  return {
    region,
    encryptionKey: copy.string('encryptionKey', copied(keyArn(region))),
    retentionDays: copy.days('retention', 1, MAX_BACKUP_DAYS) ?? DEFAULTS.backupRetentionDays,
  };
}

export function readPlacement(
  plan: AwsPlan,
  aws: Fields<AwsOptions>,
): Pick<AwsPlan, 'existingGroups' | 'availabilityZone' | 'backupCopy'> {
  return {
    existingGroups: readGroups(plan, aws),
    availabilityZone: readAvailabilityZone(plan, aws),
    backupCopy: aws.has('backupCopy') ? readBackupCopy(plan, aws) : undefined,
  };
}
