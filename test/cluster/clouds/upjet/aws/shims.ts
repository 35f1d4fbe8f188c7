/** Where moto is not AWS in a way that only the Terraform provider notices. */
import { setTimeout as sleep } from 'node:timers/promises';
import { Call, refusal, Shim } from '../../../../controllers/support/gateway';
import { Moto } from '../../../../controllers/support/moto';
import { element } from '../../../../controllers/support/settings';

const resourceId = (identifier: string) => `db-${Buffer.from(identifier).toString('hex').toUpperCase()}`;
const identifierOf = (id: string) => Buffer.from(id.slice('db-'.length), 'hex').toString();

const withParams = (call: Call, params: Call['params']): Call => ({ ...call, params });

/** moto gives every instance the same `DbiResourceId`, by which the provider finds it. */
const resourceIds: Shim = async (call, next) => {
  const { 'Filters.Filter.1.Name': filter, 'Filters.Filter.1.Values.Value.1': id, ...others } = call.params;
  const byId = call.action === 'DescribeDBInstances' && filter === 'dbi-resource-id';
  const answer = await next(byId ? withParams(call, { ...others, DBInstanceIdentifier: identifierOf(id) }) : call);
  const xml = answer.xml.replace(/<DBInstance>.*?<\/DBInstance>/gs, (instance) =>
    instance.replace(/(?<=<DbiResourceId>)[^<]*/, resourceId(element(instance, 'DBInstanceIdentifier')!)));
  return { ...answer, xml };
};

/** moto takes an instance that was restored to a point in time for a replica of its source. */
function pointInTimeCopies(): Shim {
  const copies = new Set<string | undefined>();
  const source = /<(ReadReplicaSource\w+)>.*?<\/\1>/;
  return async (call, next) => {
    copies.add(call.params.TargetDBInstanceIdentifier);
    const answer = await next(call);
    const xml = answer.xml.replace(/<DBInstance>.*?<\/DBInstance>/gs, (instance) =>
      copies.has(element(instance, 'DBInstanceIdentifier')) ? instance.replace(source, '') : instance);
    return { ...answer, xml };
  };
}

/** Only Aurora Serverless v1 has this. */
const provisionedClusters: Shim = async (call, next) => {
  const answer = await next(call);
  return { ...answer, xml: answer.xml.replace(/<ScalingConfigurationInfo>.*?<\/ScalingConfigurationInfo>/gs, '') };
};

/**
 * The provider repeats a major version in every change of a cluster. That RDS takes it for the running version is our guess,
 * which no real cloud has confirmed.
 */
const runningVersion = (moto: Moto): Shim => async (call, next) => {
  const { EngineVersion: asked, ...others } = call.params;
  if (call.action !== 'ModifyDBCluster' || !asked) {
    return next(call);
  }
  const { DBClusters } = await moto.in(call.region).rds.describeDBClusters({ DBClusterIdentifier: others.DBClusterIdentifier });
  return next(DBClusters![0].EngineVersion!.startsWith(`${asked}.`) ? withParams(call, others) : call);
};

/** moto cannot copy automated backups to another region. */
function backupCopies(): Shim {
  const copies = new Map<string, Call['params']>();
  const arnOf = (source: string) => `arn:aws:rds:elsewhere:123456789012:auto-backup:ab-${source.split(':').at(-1)}`;
  const xmlOf = ({ SourceDBInstanceArn: source, BackupRetentionPeriod, KmsKeyId }: Call['params']) => {
    const fields = { DBInstanceArn: source, DBInstanceAutomatedBackupsArn: arnOf(source), BackupRetentionPeriod, KmsKeyId };
    const inner = Object.entries({ ...fields, Status: 'replicating' }).map(([name, value]) => `<${name}>${value}</${name}>`);
    return `<DBInstanceAutomatedBackup>${inner.join('')}</DBInstanceAutomatedBackup>`;
  };
  return async (call, next) => {
    const { action, params } = call;
    const answer = (xml: string) => ({ status: 200, xml: `<R><${action}Result>${xml}</${action}Result></R>` });
    if (action === 'StartDBInstanceAutomatedBackupsReplication') {
      copies.set(arnOf(params.SourceDBInstanceArn), params);
      return answer(xmlOf(params));
    }
    if (action === 'StopDBInstanceAutomatedBackupsReplication') {
      copies.delete(arnOf(params.SourceDBInstanceArn));
      return answer('');
    }
    const found = [copies.get(params.DBInstanceAutomatedBackupsArn) ?? []].flat().map(xmlOf);
    const listing = `<DBInstanceAutomatedBackups>${found}</DBInstanceAutomatedBackups>`;
    return action === 'DescribeDBInstanceAutomatedBackups' ? answer(listing) : next(call);
  };
}

/** moto creates a database that has no password. */
const passwordRequired: Shim = async (call, next) => {
  const { MasterUsername, MasterUserPassword } = call.params;
  return /^CreateDB(Instance|Cluster)$/.test(call.action) && MasterUsername && !MasterUserPassword
    ? refusal(call, 'InvalidParameterValue', 'The parameter MasterUserPassword must be provided and must not be blank')
    : next(call);
};

/** The provider repeats a call about something that is in use, and here it does not pause in between. */
const slowRefusals: Shim = async (call, next) => {
  const answer = await next(call);
  return /<Code>(Invalid\w+State|DependencyViolation)/.test(answer.xml) ? sleep(500, answer) : answer;
};

/**
 * RDS changes a parameter's apply method only together with its value, and reports `pending-reboot` for a default.
 *
 * @see https://github.com/hashicorp/terraform-provider-aws/blob/1707539c0276/website/docs/r/db_parameter_group.html.markdown
 */
function applyMethods(): Shim {
  const known = new Map<string, { value: string; method: string }>();
  const defaults = { log_statement: 'none' };
  return async (call, next) => {
    const params = { ...call.params };
    const group = params.DBParameterGroupName ?? params.DBClusterParameterGroupName;
    const changes: (() => unknown)[] = [];
    for (const field of Object.keys(params).filter((name) => name.endsWith('.ParameterName'))) {
      const [value, method] = ['ParameterValue', 'ApplyMethod'].map((part) => field.replace('ParameterName', part));
      const key = `${call.region} ${group} ${params[field]}`;
      const old = known.get(key) ?? { value: defaults[params[field]], method: 'pending-reboot' };
      const isReset = call.action.startsWith('Reset');
      params[method] = !isReset && old.value === params[value] ? old.method : params[method];
      changes.push(() => (isReset ? known.delete(key) : known.set(key, { value: params[value], method: params[method] })));
    }
    const answer = await next(withParams(call, params));
    changes.forEach((change) => answer.status === 200 && change());
    return answer;
  };
}

export function forTerraform(moto: Moto): Shim[] {
  return [
    slowRefusals, resourceIds, pointInTimeCopies(), provisionedClusters, runningVersion(moto), backupCopies(), passwordRequired,
    applyMethods(),
  ];
}
