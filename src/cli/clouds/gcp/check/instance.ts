/** What Cloud SQL refuses of an instance, whichever controller asks. */
import { WITHDRAWN } from './withdrawn';
import { conflict, Field, missing } from '../../../check/field';
import { checkSafety, follows } from '../../../check/safety';
import { forDatabases, Subject } from '../../../check/subject';
import { withdrawnRule } from '../../../check/withdrawn';
import { supportFinding, versionFinding } from '../../../../clouds/gcp/catalog';
import { GCP_GEOGRAPHY } from '../../../../clouds/gcp/location';
import { GCP_NAMING } from '../../../../clouds/gcp/naming';
import { MAX_BACKUP_DAYS, MAX_LOG_DAYS, STORAGE_GIB, VERSION_PREFIXES } from '../../../../clouds/gcp/plan/tables';
import { TIER } from '../../../../clouds/gcp/plan/tier';
import { ENTERPRISE_TIER, HYPERDISK, minStorageGiB, needsHyperdisk, PLUS_TIER, tierFinding } from '../../../../clouds/gcp/rules';
import { regionFinding, zoneFinding } from '../../../../model/cloud/location';
import { GcpEdition, GcpSslMode } from '../../../../model/props/gcp';
import { blockOf, cidrFinding, isCidr } from '../../../../util/cidr';

const BACKUPS = 'settings.backupConfiguration';
const IP = 'settings.ipConfiguration';

/** Together with its project's, an instance's name has at most 98 characters. */
const INSTANCE_NAME = {
  pattern: /^[a-z]([a-z0-9-]{0,89}[a-z0-9])?$/,
  fix: 'use lowercase letters, digits and hyphens, starting with a letter and not ending with a hyphen',
};

export function runs(instance: Subject, dialect: keyof typeof VERSION_PREFIXES): boolean {
  return instance.setting('databaseVersion').text?.startsWith(VERSION_PREFIXES[dialect]) ?? false;
}

function checkPlace(instance: Subject): void {
  const region = instance.setting('region');
  region.refused(region.text && regionFinding(region.text, GCP_GEOGRAPHY));
  for (const zone of ['zone', 'secondaryZone'].map((key) => instance.setting(`settings.locationPreference.${key}`))) {
    zone.refused(zone.text && zoneFinding(zone.text, region.text ?? zone.text.replace(/-[a-z]$/, ''), GCP_GEOGRAPHY));
  }
  const key = instance.setting(
    'encryptionKeyName',
    'encryptionKMSCryptoKeyRef.external',
    'diskEncryptionConfiguration.kmsKeyName',
  );
  const [, location] = /\/locations\/([^/]+)\//.exec(key.text ?? '') ?? [];
  key.refused(
    location &&
    region.text &&
    location !== region.text && {
      id: 'wrong-region',
      reason: `the KMS key is in ${location}, and the instance in ${region.text}`,
      fix: `use a key in ${region.text}`,
    },
  );
}

function checkMachine(instance: Subject): void {
  const [version, tier, edition] = ['databaseVersion', 'settings.tier', 'settings.edition'].map((name) => instance.setting(name));
  const retired = instance.isNew && version.text && versionFinding(version.text);
  version.refused(retired);
  version.unsafe(!retired && version.text && supportFinding(version.text));

  const { text: machine = '' } = tier;
  tier.refused(
    machine &&
    (TIER.pattern.test(machine)
      ? tierFinding(machine, runs(instance, 'postgresql'))
      : { id: 'invalid-tier', reason: 'Cloud SQL has no such tier', fix: TIER.fix }),
  );
  edition.refusedUnless(Object.values(GcpEdition), 'Cloud SQL has no such edition');
  const needed = PLUS_TIER.test(machine) ? GcpEdition.ENTERPRISE_PLUS : ENTERPRISE_TIER.test(machine) && GcpEdition.ENTERPRISE;
  edition.refused(
    needed &&
    Object.values<string>(GcpEdition).includes(edition.text ?? '') &&
    edition.text !== needed && {
      id: 'wrong-edition',
      reason: `this edition does not support the tier ${machine}`,
      fix: `use ${needed}, or another tier`,
    },
  );
  instance.setting('settings.availabilityType').refusedUnless(['ZONAL', 'REGIONAL'], 'Cloud SQL has no such availability type');

  const type = instance.setting('settings.diskType', 'settings.dataDiskType');
  type.refusedUnless(['PD_SSD', 'PD_HDD', HYPERDISK], 'Cloud SQL has no such disk type');
  type.refused(
    needsHyperdisk(machine) && type.text?.startsWith('PD_') && conflict(`${machine} has only Hyperdisk`, `use ${HYPERDISK}`),
  );
  const sizes = { min: minStorageGiB(type.text), max: STORAGE_GIB.max };
  instance.field(instance.info?.database?.storageGiB).refusedOutside(sizes, 'the disk does not come in this size');
}

function checkBackups(instance: Subject): void {
  const [enabled, binaryLog, recovery, start] = ['enabled', 'binaryLogEnabled', 'pointInTimeRecoveryEnabled', 'startTime'].map(
    (name) => instance.setting(`${BACKUPS}.${name}`),
  );
  const isMysql = runs(instance, 'mysql');
  binaryLog.refused(binaryLog.isOn && runs(instance, 'postgresql') && conflict('only MySQL has it', `use ${recovery.key}`));
  recovery.refused(recovery.isOn && isMysql && conflict('MySQL does not have it', `use ${binaryLog.key}`));
  start.refused(
    start.text &&
    !/^([01]?\d|2[0-3]):[0-5]\d$/.test(start.text) && {
      id: 'invalid-window',
      reason: 'Cloud SQL does not accept this format',
      fix: 'use a time such as "03:00", in UTC',
    },
  );
  const [edition, tier] = ['settings.edition', 'settings.tier'].map((name) => instance.setting(name).text);
  const isEnterprise = edition === undefined ? ENTERPRISE_TIER.test(tier ?? '') : edition === GcpEdition.ENTERPRISE;
  const logDays = { min: 1, max: isEnterprise ? MAX_LOG_DAYS.ENTERPRISE : MAX_LOG_DAYS.ENTERPRISE_PLUS };
  instance
    .setting(`${BACKUPS}.transactionLogRetentionDays`)
    .refusedOutside(logDays, 'its edition does not keep logs for this many days');
  instance
    .field(instance.info?.database?.backupDays)
    .refusedOutside({ min: 1, max: MAX_BACKUP_DAYS }, 'Cloud SQL does not keep this many backups');

  if (follows(instance)) {
    const link = instance.links.find(({ to }) => to.kind === instance.kind);
    const primary = link?.targets[0];
    link?.field.refused(
      primary?.isNew &&
      runs(primary, 'mysql') &&
      primary.setting(`${BACKUPS}.binaryLogEnabled`).isOff && {
        id: 'replica-needs-backups',
        reason: 'its primary has no binary log, which a MySQL replica reads',
        fix: "turn on the primary's backups and binaryLogEnabled",
      },
    );
  } else if (isMysql && instance.isNew) {
    binaryLog.refused(
      binaryLog.isOn && enabled.isOff && conflict('the binary log needs backups', `set ${BACKUPS}.enabled to true`),
    );
    binaryLog.refused(
      binaryLog.isOff &&
      instance.setting('settings.availabilityType').text === 'REGIONAL' &&
      missing('a REGIONAL MySQL needs backups and the binary log', 'set it to true'),
    );
  }
}

function checkAuthorized(range: Field): void {
  const { text = '' } = range;
  const cidr = text.includes('/') ? text : `${text}/32`;
  if (text === '' || text.includes(':')) {
    return;
  }
  range.refused(
    isCidr(cidr)
      ? blockOf(cidr) === 'private' && {
        id: 'invalid-cidr',
        reason: 'an authorized network must be a public range, and Cloud SQL refuses private ones',
        fix: 'remove it, and give the instance a private network',
      }
      : cidrFinding(cidr),
  );
  range.unsafe(
    text.endsWith('/0') && {
      id: 'open-to-internet',
      reason: 'anyone on the internet can try to log in',
      fix: 'list only the CIDRs that need it',
    },
  );
}

function checkAccess(instance: Subject): void {
  const ip = (...names: string[]): Field => instance.setting(...names.map((name) => `${IP}.${name}`));
  const address = ip('ipv4Enabled');
  address.refused(
    address.value === false &&
    !ip('privateNetwork', 'privateNetworkRef', 'privateNetworkSelector', 'pscConfig').isSet &&
    missing('without a private network the instance would have no address at all', 'add a private network'),
  );
  ip('authorizedNetworks').each('value').forEach(checkAuthorized);

  const [mode, legacy] = [ip('sslMode'), ip('requireSsl')];
  mode.refusedUnless(Object.values(GcpSslMode), 'Cloud SQL has no such mode');
  const isOurEngine = runs(instance, 'mysql') || runs(instance, 'postgresql');
  legacy.refused(
    legacy.isOn &&
    isOurEngine &&
    mode.text &&
    mode.text !== GcpSslMode.TRUSTED_CLIENT_CERTIFICATE_REQUIRED &&
    conflict(`it asks for client certificates, and sslMode is ${mode.text}`),
  );
  const isOpen = mode.isSet ? mode.text === GcpSslMode.ALLOW_UNENCRYPTED_AND_ENCRYPTED : legacy.isOff && instance.isNew;
  mode.unsafe(
    isOpen &&
    instance.setting('settings.connectorEnforcement').text !== 'REQUIRED' && {
      id: 'no-tls',
      reason: 'connections without TLS are accepted',
      fix: `use ${GcpSslMode.ENCRYPTED_ONLY}`,
    },
  );
}

function checkSettings(instance: Subject): void {
  instance.cloudName.refusedAsName(INSTANCE_NAME, GCP_NAMING.service);
  instance
    .setting('settings.maintenanceWindow.day')
    .refusedOutside({ min: 0, max: 7 }, 'Monday is 1, Sunday is 7, and 0 is any day');
  instance.setting('settings.maintenanceWindow.hour').refusedOutside({ min: 0, max: 23 }, 'a day has no such hour');
  checkLabels(instance.setting('settings.userLabels').entries());
}

export function checkLabels(labels: readonly Field[], refuser = 'Google Cloud'): void {
  for (const label of labels) {
    label.refusedAsName(GCP_NAMING.tags.key, refuser, label.key);
    label.refusedAsName(GCP_NAMING.tags.value, refuser);
  }
}

export const INSTANCE_RULE = forDatabases(
  checkPlace,
  checkMachine,
  withdrawnRule(WITHDRAWN),
  checkBackups,
  checkAccess,
  checkSettings,
  (instance) => checkSafety(instance, { hasBackups: false, isRestored: false }),
);
