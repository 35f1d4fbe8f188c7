/** The rules on a Cloud SQL instance that the rows of `clouds/gcp/fields.ts` cannot state. */
import { Edit } from '../../../diff/edit';
import { detailRule, fieldRule, FieldRule } from '../../../diff/field-rule';
import { ChangeFinding, danger } from '../../../diff/finding';
import { DiffRule } from '../../../diff/rule';
import { parameterFindings } from '../../../diff/rules/parameters';
import { valuesAt } from '../../../input/objects';
import { SPEC } from '../../../../clouds/upjet/kind';
import { GcpSslMode } from '../../../../model/props/gcp';
import { Manifest } from '../../../../util/manifest';
import { Path, textAt, under } from '../../../../util/paths';

export function isOnGoogleCloud({ apiVersion }: Manifest): boolean {
  return /\.(cnrm\.cloud\.google\.com|gcp\.((m\.)?upbound|crossplane)\.io)\//.test(apiVersion);
}

/** The paths of settings, under each controller's parent. */
export function settingsNamed(...names: string[]): Path[] {
  return ['spec', SPEC].flatMap((parent) => under(`${parent}.settings`, ...names));
}

function setting(manifest: Manifest, ...names: string[]): unknown {
  return settingsNamed(...names).flatMap((at) => valuesAt(manifest, at))[0];
}

const NETWORK = ['ipConfiguration.privateNetworkRef', 'ipConfiguration.privateNetwork'];
const TLS = ['ipConfiguration.sslMode', 'ipConfiguration.requireSsl'];

function needsCertificates(manifest: Manifest): boolean {
  const mode = setting(manifest, TLS[0]);
  return mode === undefined ? setting(manifest, TLS[1]) === true : mode === GcpSslMode.TRUSTED_CLIENT_CERTIFICATE_REQUIRED;
}

function tlsRule({ before, after }: Edit): FieldRule {
  const [certificates, stillCertificates] = [before, after].map(needsCertificates);
  const fields = settingsNamed(...TLS);
  if (certificates === stillCertificates) {
    return fieldRule('note', 'tls', fields, 'this setting decides which connections are accepted');
  }
  const cutOff =
    'every client without a client certificate is cut off, including pods bound with bindTo; ' +
    'only the Cloud SQL Auth Proxy and its connectors can still connect';
  return stillCertificates
    ? fieldRule('downtime', 'client-certificates', fields, cutOff)
    : fieldRule('danger', 'tls', fields, 'clients no longer need a certificate');
}

/** @see https://cloud.google.com/sql/docs/postgres/instance-settings */
function networkFindings(edit: Edit): ChangeFinding[] {
  const changed = settingsNamed(...NETWORK).filter((at) => edit.changed(at));
  if (changed.length === 0 || setting(edit.before, ...NETWORK) === undefined) {
    return [];
  }
  const words = changed.map((at) => edit.words(at)).join(', ');
  const outcome =
    setting(edit.after, ...NETWORK) === undefined
      ? "Cloud SQL cannot remove an instance's private address"
      : 'the instance moves to another network and address, where its clients cannot reach it, or the change is ignored';
  return [danger('privateNetworkRef', `${words}: ${outcome}. Workaround: keep the old value`, ...changed)];
}

export const cloudSqlRule: DiffRule = {
  edited(edit, { info }) {
    if (!info?.database || !isOnGoogleCloud(edit.after)) {
      return [];
    }
    const version = textAt(edit.after, info.database.version);
    return [
      ...networkFindings(edit),
      ...settingsNamed('databaseFlags').flatMap((flags) =>
        parameterFindings(edit, flags, version, 'Cloud SQL may restart the database'),
      ),
    ];
  },

  fields: (edit, { info }) =>
    info?.database && isOnGoogleCloud(edit.after)
      ? [tlsRule(edit), detailRule(
          'access',
          settingsNamed('ipConfiguration.authorizedNetworks'),
          'other findings say who gains or loses access',
        )]
      : [],
};
