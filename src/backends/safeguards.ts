/** The safeguards of each cloud, for wherever a controller keeps their settings. */
import { Safeguard } from './kind';
import { Path, path } from '../health/rule';

function tls(field: Path, oneOf: readonly string[]): Safeguard {
  return { name: 'tls', when: { field, oneOf }, loss: 'connections without TLS are accepted' };
}

/** @param valueOf where a parameter group holds a parameter's value */
export function rdsSafeguards(valueOf: (parameter: string) => Path): Safeguard[] {
  return ['rds.force_ssl', 'require_secure_transport'].map((parameter) => tls(valueOf(parameter), ['1', 'ON', 'on']));
}

/** @param settings where an instance holds Cloud SQL's settings, dotted */
export function cloudSqlSafeguards(settings: string): Safeguard[] {
  return [
    tls(path(`${settings}.ipConfiguration.sslMode`), ['ENCRYPTED_ONLY', 'TRUSTED_CLIENT_CERTIFICATE_REQUIRED']),
    // Each engine has its own switch for it.
    ...['pointInTimeRecoveryEnabled', 'binaryLogEnabled'].map((flag) => ({
      name: 'point-in-time',
      when: { field: path(`${settings}.backupConfiguration.${flag}`), oneOf: ['true'] },
      loss: 'it can no longer be restored to a point in time',
    })),
  ];
}
