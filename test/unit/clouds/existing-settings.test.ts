import { Duration } from 'cdk8s';
import { Cloud, Engine, GcpController, Weekday } from 'cdk8s-cloud-database';
import { BACKENDS } from './backends';
import { captureWarnings, gke, synthDatabase } from '../../support/synth';

const warnings = captureWarnings();

/** As `gcloud sql instances describe` prints them. */
const LIVE = {
  kind: 'sql#settings',
  settingsVersion: '12',
  activationPolicy: 'ALWAYS',
  authorizedGaeApplications: [],
  dataDiskSizeGb: '100',
  storageAutoResize: true,
  storageAutoResizeLimit: '0',
  enableDataplexIntegration: false,
  maintenanceWindow: { kind: 'sql#maintenanceWindow', day: 6, hour: 0, updateTrack: 'stable' },
  denyMaintenancePeriods: [{ startDate: '2027-11-01', endDate: '2027-12-31', time: '00:00:00' }],
  passwordValidationPolicy: { enablePasswordPolicy: true, minLength: 12, complexity: 'COMPLEXITY_UNSPECIFIED' },
  backupConfiguration: { enabled: true, location: 'eu', transactionLogRetentionDays: 3, backupTier: 'STANDARD' },
  ipConfiguration: { enablePrivatePathForGoogleCloudServices: true, serverCaMode: 'GOOGLE_MANAGED_INTERNAL_CA' },
};

describe.each([GcpController.CONFIG_CONNECTOR, GcpController.CROSSPLANE])('an instance that %s adopts', (controller) => {
  const { adoption } = BACKENDS.find(({ name }) => name === controller)!;
  const cloud = Cloud.gcp({ environment: 'prod', project: 'shop-prod', region: 'europe-west1', controller });
  const adopt = (existingSettings, props = {}) => {
    const { all } = synthDatabase({
      ...adoption, cloud, network: gke, gcp: { ...(adoption as any).gcp, existingSettings }, ...props,
    });
    const { metadata, spec } = all.find(({ kind }) => kind.endsWith('Instance'));
    return { settings: (spec.forProvider ?? spec).settings, unmanaged: metadata.annotations['cnrm.cloud.google.com/unmanaged'] };
  };

  test('keeps the settings that no prop states', () => {
    const { settings, unmanaged } = adopt(LIVE);
    expect(settings).toMatchObject({
      maintenanceWindow: { day: 6, hour: 0, updateTrack: 'stable' },
      denyMaintenancePeriod: LIVE.denyMaintenancePeriods[0],
      backupConfiguration: { enabled: true, location: 'eu', transactionLogRetentionDays: 3, pointInTimeRecoveryEnabled: false },
      ipConfiguration: { ipv4Enabled: false, enablePrivatePathForGoogleCloudServices: true },
    });
    expect(settings.passwordValidationPolicy).toEqual({ enablePasswordPolicy: true, minLength: 12 });
    expect(
      unmanaged ? /diskAutoresize,.*diskSize|diskSize,.*diskAutoresize,/.test(unmanaged) : settings.diskAutoresize,
    ).toBe(true);
    expect(warnings()).toEqual([]);
  });

  test('takes a prop over the live setting', () => {
    const { settings } = adopt(LIVE, { maintenanceWindow: { day: Weekday.MONDAY, hour: 4 }, backupRetention: Duration.days(2) });
    expect(settings.maintenanceWindow).toEqual({ day: 1, hour: 4, updateTrack: 'stable' });
    expect(settings.backupConfiguration.transactionLogRetentionDays).toBe(2);
  });

  test('gets the binary log that a highly available MySQL needs', () => {
    expect(adopt(LIVE, { engine: Engine.mysql('8.4') }).settings.backupConfiguration.binaryLogEnabled).toBe(true);
  });

  test('leaves the backups to a Backup and DR plan', () => {
    const enhanced = { backupConfiguration: { backupTier: 'ENHANCED', location: 'eu' } };
    expect(adopt(enhanced, { backupRetention: undefined }).settings).not.toHaveProperty('backupConfiguration');
    expect(() => adopt(enhanced)).toThrow(/backupRetention is .*a Backup and DR plan manages this instance's backups/);
  });

  test('says why clients cannot check the name of a server with a shared CA', () => {
    adopt({ ipConfiguration: { serverCaMode: 'GOOGLE_MANAGED_CAS_CA' } });
    expect(warnings()).toEqual([expect.stringMatching(/signs for other instances too.*authProxy/)]);
  });

  test.each([
    [undefined, /gcp.existingSettings is missing: .*gcloud sql instances describe legacy --format=json/],
    [{ name: 'legacy', settings: LIVE }, /gcp.existingSettings is not an instance's settings/],
    [{
      ipConfiguration: { pscConfig: { pscEnabled: true } },
    }, /existingSettings.ipConfiguration.pscConfig.pscEnabled is true: .*cannot keep/],
  ])('refuses %j', (existingSettings, message) => {
    expect(() => adopt(existingSettings)).toThrow(message);
  });

  test('keeps a setting that only Crossplane has, or is refused', () => {
    const retaining = () => adopt({ retainBackupsOnDelete: true }).settings;
    if (controller === GcpController.CROSSPLANE) {
      expect(retaining()).toMatchObject({ retainBackupsOnDelete: true });
    } else {
      expect(retaining).toThrow('use GcpController.CROSSPLANE, or remove it here');
    }
  });

  test('is the only kind that has existingSettings', () => {
    expect(() => adopt({}, { source: undefined })).toThrow('it is only for an instance that DatabaseSource.existing adopts');
  });
});
