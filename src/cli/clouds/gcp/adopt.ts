import { Duration, Size } from 'cdk8s';
import { BACKUPS, existingSettingsOf, IP, SETTINGS } from './adopt-settings';
import { Adopter, Adoption, Context, PublishedModule } from '../../adopt/adoption';
import { call, Code, existingNetwork, member, named } from '../../adopt/code';
import { Resource, Unadoptable } from '../../adopt/resource';
import { GcpDialect, STORAGE_GIB, VERSION_PREFIXES } from '../../../clouds/gcp/plan/tables';
import { Cloud } from '../../../model/props/cloud';
import { Credentials } from '../../../model/props/credentials';
import { Engine } from '../../../model/props/engine';
import { GcpController, GcpEdition, GcpSslMode } from '../../../model/props/gcp';
import { RemovalPolicy } from '../../../model/props/removal-policy';
import { DatabaseSource } from '../../../model/props/source';
import { Weekday } from '../../../model/props/windows';
import { slug } from '../../../util/names';

const DIALECTS = {
  postgresql: { factory: 'postgres', user: 'postgres', database: 'postgres' },
  mysql: { factory: 'mysql', user: 'root', database: 'app' },
} as const;

function engineOf(resource: Resource): { dialect: GcpDialect; version: string } {
  const text = resource.required('database_version');
  const dialect = (['postgresql', 'mysql'] as const).find((candidate) => text.startsWith(VERSION_PREFIXES[candidate]));
  if (dialect === undefined) {
    throw new Unadoptable(`the engine ${text} is not supported`);
  }
  return { dialect, version: text.slice(VERSION_PREFIXES[dialect].length).replaceAll('_', '.') };
}

/** @param link a network's id or self link */
function declareNetwork(link: string, context: Context): Code | undefined {
  const [, project, name] = /projects\/([^/]+)\/global\/networks\/([^/]+)$/.exec(link) ?? [];
  return name ? context.network(name, existingNetwork('fromGcp', 'gcp', { name, project })) : undefined;
}

function backupProps(resource: Resource): object {
  const days = resource.flag(`${BACKUPS}.enabled`)
    ? resource.number(`${BACKUPS}.backup_retention_settings.0.retained_backups`, 7)
    : 0;
  const [hour, minute] = resource.text(`${BACKUPS}.start_time`).split(':').map(Number);
  return {
    backupRetention: call('Duration', Duration, 'days', days),
    backupWindow: days > 0 && minute !== undefined ? { hour, minute } : undefined,
  };
}

function maintenanceWindowOf(resource: Resource): object | undefined {
  const day = Object.values(Weekday)[resource.number(`${SETTINGS}.maintenance_window.0.day`, 0) - 1];
  return day && { day: member('Weekday', Weekday, day), hour: resource.number(`${SETTINGS}.maintenance_window.0.hour`, 0) };
}

function storageProps(resource: Resource): object {
  const size = resource.number(`${SETTINGS}.disk_size`);
  const most = resource.number(`${SETTINGS}.disk_autoresize_limit`, 0) || STORAGE_GIB.max;
  return {
    storage: call('Size', Size, 'gibibytes', size),
    maxStorage:
      resource.flag(`${SETTINGS}.disk_autoresize`) && most > size ? call('Size', Size, 'gibibytes', most) : undefined,
    encryptionKey: resource.text('encryption_key_name') || undefined,
  };
}

function sslModeOf(resource: Resource): Code | undefined {
  const legacy = resource.has(`${IP}.require_ssl`)
    ? GcpSslMode.TRUSTED_CLIENT_CERTIFICATE_REQUIRED
    : GcpSslMode.ALLOW_UNENCRYPTED_AND_ENCRYPTED;
  return member('GcpSslMode', GcpSslMode, resource.text(`${IP}.ssl_mode`) || legacy);
}

/** The instance's databases, and its users that log in with a password from any host. Other users stay with Terraform. */
function loginsOf(instance: Resource, context: Context): { users: Resource[]; databases: Resource[] } {
  const [users, databases] = ['google_sql_user', 'google_sql_database'].map((type) =>
    context.all(type).filter((part) => {
      return (
        part.managed &&
        part.is('instance', instance.text('name')) &&
        (!part.has('project') || part.is('project', instance.text('project')))
      );
    }),
  );
  const ordinary = (user: Resource): boolean =>
    ['', 'BUILT_IN'].includes(user.text('type')) && ['', '%'].includes(user.text('host'));
  return { users: users.filter(ordinary), databases };
}

function loginProps(
  name: string,
  usernames: readonly string[],
  databaseNames: readonly string[],
): { props: object; notes: string[] } {
  const secrets = usernames.map((username, index) =>
    index === 0 ? `${name}-password` : `${name}-${index + 1}-${slug(username)}-password`,
  );
  const [credentials, ...others] = usernames.map((username, index) =>
    call('Credentials', Credentials, 'fromSecret', secrets[index], { username }),
  );
  return {
    props: {
      databaseName: databaseNames[0],
      additionalDatabases: databaseNames.length > 1 ? databaseNames.slice(1) : undefined,
      credentials,
      additionalUsers: others.length > 0 ? others : undefined,
    },
    notes: usernames.map(
      (user, index) => `Put the live password of ${user} in the Secret ${secrets[index]}, under the key "password".`,
    ),
  };
}

function adopt(resource: Resource, name: string, context: Context): Adoption {
  const { dialect, version } = engineOf(resource);
  const facts = DIALECTS[dialect];
  if (resource.each(`${IP}.psc_config`, (item) => resource.has(`${item}.psc_enabled`)).includes(true)) {
    throw new Unadoptable('Private Service Connect is not supported');
  }
  if (resource.each(`${IP}.authorized_networks`, (item) => resource.has(`${item}.expiration_time`)).includes(true)) {
    throw new Unadoptable('an authorized network has an expiration_time, and would become permanent; remove it first');
  }
  const { environment, crossplane = false } = context.options;
  const controller = crossplane ? named('GcpController.CROSSPLANE', GcpController.CROSSPLANE) : undefined;
  const edition = resource.is(`${SETTINGS}.edition`, GcpEdition.ENTERPRISE_PLUS)
    ? GcpEdition.ENTERPRISE_PLUS
    : GcpEdition.ENTERPRISE;
  const { users, databases } = loginsOf(resource, context);
  const namesOf = (parts: Resource[], otherwise: string): string[] =>
    parts.length > 0 ? parts.map((part) => part.required('name')) : [otherwise];
  const logins = loginProps(name, namesOf(users, facts.user), namesOf(databases, facts.database));
  const existing = existingSettingsOf(resource, crossplane ? GcpController.CROSSPLANE : GcpController.CONFIG_CONNECTOR);
  const flags = resource.each(`${SETTINGS}.database_flags`, (flag) => [
    resource.required(`${flag}.name`),
    resource.freeText(`${flag}.value`),
  ]);
  const ranges = resource.each(`${IP}.authorized_networks`, (item) => resource.required(`${item}.value`));

  const props = {
    cloud: call('Cloud', Cloud, 'gcp', {
      environment,
      region: resource.required('region'),
      project: resource.required('project'),
      controller,
    }),
    source: call('DatabaseSource', DatabaseSource, 'existing', resource.required('name')),
    engine: call('Engine', Engine, facts.factory, version),
    network: declareNetwork(resource.text(`${IP}.private_network`), context),
    ...logins.props,
    removalPolicy: member('RemovalPolicy', RemovalPolicy, RemovalPolicy.RETAIN),
    ...(!existing.backupPlan && backupProps(resource)),
    maintenanceWindow: maintenanceWindowOf(resource),
    tags: resource.tags(`${SETTINGS}.user_labels`),
    ...storageProps(resource),
    highAvailability: resource.is(`${SETTINGS}.availability_type`, 'REGIONAL'),
    publicAccessFrom: ranges.map((range) => (range.includes('/') ? range : `${range}/32`)),
    parameters: Object.fromEntries(flags),
    queryInsights: resource.flag(`${SETTINGS}.insights_config.0.query_insights_enabled`),
    connectionPooling: resource.flag(`${SETTINGS}.connection_pool_config.0.connection_pooling_enabled`) || undefined,
    gcp: {
      tier: resource.required(`${SETTINGS}.tier`),
      edition: member('GcpEdition', GcpEdition, edition),
      sslMode: sslModeOf(resource),
      publicAddress: resource.flag(`${IP}.ipv4_enabled`),
      existingSettings: existing.settings,
    },
  };
  const notes = [
    ...logins.notes,
    ...(resource.has(`${SETTINGS}.deletion_protection_enabled`) ? [] : ['RETAIN turns deletion protection on.']),
    ...(databases.length > 0
      ? []
      : [`The state lists no database for this instance, so "${facts.database}" is used. It is created if it does not exist.`]),
    ...existing.cleared.map((setting) => `CHECK: the controller cannot keep settings.${setting}, so an update may clear it.`),
  ];
  return { props, parts: [...users, ...databases], notes };
}

/** @see https://github.com/terraform-google-modules/terraform-google-sql-db/tree/25cf783/modules */
function moduleOf(resource: Resource, all: readonly Resource[]): PublishedModule | undefined {
  const [inner, outer] = resource.modules;
  if (!all.some(({ address }) => address === `${inner}.null_resource.module_depends_on`)) {
    return undefined;
  }
  return { name: 'terraform-google-sql-db', address: outer && inner.endsWith('.module.safer_mysql') ? outer : inner };
}

export const GCP: Adopter = {
  identifiers: { google_sql_database_instance: 'name' },
  follower: (resource) => (resource.has('master_instance_name') ? 'a replica' : undefined),
  adopt,
  moduleOf,
  networks: { google_compute_network: (network, context) => declareNetwork(network.text('id'), context) },
};
