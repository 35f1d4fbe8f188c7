/** Which workload reaches which database, as which user, and how well protected. */
import { isDeepStrictEqual } from 'node:util';
import { secretOf } from './dependencies';
import { containersOf, LOOPBACK, MAIN_DATABASE, TLS_LEVELS, Variable, Variables, variablesOf } from '../connections';
import { differences } from '../edit';
import { ChangeFinding, danger, downtime, Finding, findingOn, note, unknown } from '../finding';
import { Login, loginsIn, masterSecretNameOf, secretId } from '../logins';
import { indexed, OldAndNew, Output } from '../output';
import { DiffRule } from '../rule';
import { listed, without } from '../words';
import { Described, typeOf, valuesAt } from '../../input/objects';
import { podsOf } from '../../../database/binding/pod';
import { groupBy } from '../../../util/group';
import { Manifest } from '../../../util/manifest';
import { path, textAt } from '../../../util/paths';

/** The names of the volumes and init containers that `bindTo` adds. */
const ADDED_BY_BINDING = /^(database-|cloud-sql-proxy)/;

function loginsOf(variables: Variables): Login[] {
  return [...variables.values()].flatMap(({ login }) => login ?? []);
}

function distinct(texts: readonly string[]): string[] {
  return [...new Set(texts)];
}

function instancesOf(variables: Variables): string[] {
  return distinct(loginsOf(variables).map(({ instance }) => instance));
}

/** The logins that it connects with: a replica's address, for one, comes from the master's Secret. */
function activeLogins(variables: Variables): Login[] {
  return [...variables.values()].flatMap(({ login, database }) => (login && database !== undefined ? login : []));
}

function placeWords({ instance, database }: Login): string {
  return database === undefined ? instance : `the database ${database} of ${instance}`;
}

function userWords({ user }: Login): string {
  return user ? `the user ${user.name}, with ${user.access} access` : 'the master user';
}

/** A variable that leads to other data than it did, or that is new and leads to other data than the binding. */
function movedVariable(before: Variables, after: Variables): string | undefined {
  const [had, has] = [before, after].map(instancesOf);
  const databases = [before, after].flatMap(activeLogins).map(({ database = MAIN_DATABASE }) => database);
  const serverWords = (server: string | undefined): string =>
    [...had, ...has, LOOPBACK].includes(server!) ? server! : 'a server that its own variable names';
  const databaseWords = (database = ''): string => {
    const named = databases.includes(database) ? `the database ${database}` : 'a database that its own variable names';
    return database === MAIN_DATABASE ? 'the main database' : named;
  };
  // A proxy in the pod reads the address itself.
  const isSameServer = (old: string, now: string): boolean =>
    old === now || (now === LOOPBACK && has.includes(old)) || (old === LOOPBACK && had.includes(now));
  for (const [name, { server, database }] of after) {
    const old = before.get(name);
    if (old?.server !== undefined && !isSameServer(old.server, server ?? '')) {
      const [from, to] = [old.server, server].map(serverWords);
      return `${name} moves from ${from} to ${from === to ? 'another' : to}`;
    }
    if (old?.database !== undefined && old.database !== database) {
      const [from, to] = [old.database, database].map(databaseWords);
      return `${name} moves from ${from} to ${from === to ? 'another' : to}`;
    }
    const isElsewhere = ![undefined, LOOPBACK, ...has].includes(server) || ![undefined, ...databases].includes(database);
    if (!old && isElsewhere) {
      return `${name} is new, and does not point to ${listed(has)} as the other variables do`;
    }
  }
  return undefined;
}

function move(before: Variables, after: Variables): string | undefined {
  const [old, current] = [before, after].map((variables) => distinct(activeLogins(variables).map(placeWords)));
  const [lost, gained] = [without(old, current), without(current, old)];
  const ofWhole = lost.length > 0 && gained.length > 0 ? `it moves from ${listed(lost)} to ${listed(gained)}` : undefined;
  const stays = [...after.keys()].some((name) => before.get(name)?.login) || instancesOf(after).length > 0;
  return (instancesOf(before).length > 0 && stays ? movedVariable(before, after) : undefined) ?? ofWhole;
}

function tlsFindings(before: Variables, after: Variables): ChangeFinding[] {
  // The proxy encrypts and verifies by itself.
  if ([...after.values()].some(({ server }) => server === LOOPBACK)) {
    return [];
  }
  const levelOf = (variable?: Variable): number => (variable?.tls ? TLS_LEVELS.indexOf(variable.tls) : NaN);
  const bestOf = (variables: Variables): number => Math.max(0, ...[...variables.values()].map((each) => levelOf(each) || 0));
  const [best, bestNow] = [before, after].map(bestOf);
  // A new variable of the workload's own must at least ask for TLS.
  const floorOf = (name: string): number => (before.has(name) ? levelOf(before.get(name)) : Math.min(best, 1));
  const weakened = [...after].filter(([name, variable]) => levelOf(variable) < floorOf(name)).map(([name]) => name);
  if (weakened.length > 0) {
    return [danger('tls', `these variables no longer require TLS, or no longer verify the server: ${listed(weakened)}`)];
  }
  return TLS_LEVELS[best] === 'verified' && bestNow < best ? [danger(
    'tls',
    "the workload no longer verifies the server's certificate",
  )] : [];
}

function accessFindings(before: Variables, after: Variables): ChangeFinding[] {
  const writes = ({ user }: Login): boolean => user?.access !== 'read-only';
  const old = groupBy(activeLogins(before), placeWords);
  const promoted = activeLogins(after).find((login) => writes(login) && old.get(placeWords(login))?.some(writes) === false);
  return promoted
    ? [danger(
        'privileges',
        `the workload had read-only access to ${placeWords(promoted)}, and now logs in as ${userWords(promoted)}`,
      )]
    : [];
}

/** What else `bindTo` has put into the pods, such as the CA's volume. */
function additionsOf(manifest: Manifest): unknown[] {
  return podsOf(manifest)
    .flatMap(({ spec }) => ['volumes', 'initContainers', 'containers.volumeMounts'].flatMap((list) => valuesAt(spec, path(list))))
    .filter((item) => ADDED_BY_BINDING.test(textAt(item, ['name'])));
}

function bindingFindings(before: Variables, after: Variables, additionsChange: boolean): ChangeFinding[] {
  const moved = move(before, after);
  if (moved) {
    return [danger('database', `${moved}: the app would see different data, or an empty database`)];
  }
  const [old, current] = [before, after].map(instancesOf);
  const changed = distinct([...before.keys(), ...after.keys()])
    .filter((name) => !isDeepStrictEqual(before.get(name)?.source, after.get(name)?.source));
  if ((changed.length === 0 && !additionsChange) || old.length + current.length === 0) {
    return [];
  }
  if (without(old, current).length > 0) {
    return [downtime('binding', `it no longer connects to ${listed(without(old, current))}`)];
  }
  const [had, has] = [before, after].map((variables) =>
    distinct(activeLogins(variables).map((login) => `${placeWords(login)} as ${userWords(login)}`)));
  const gained = without(has, had).length > 0 ? without(has, had) : without(current, old);
  const what = changed.length > 0 ? `variables (${listed(changed)})` : 'volumes or init containers';
  return [
    ...tlsFindings(before, after),
    ...accessFindings(before, after),
    note(
      'binding',
      gained.length > 0 ? `it connects to ${listed(gained)}` : `its pods restart with changed ${what} for ${listed(current)}`,
    ),
  ];
}

/** The objects with containers that are not ours. */
export const workloadsIn = indexed(({ all }) =>
  all.filter(({ manifest, owner }) => owner === undefined && containersOf(manifest.spec).length > 0));

/** Each Secret that an output has, or has made, by its `secretId`. */
const secretsIn = indexed((output) => new Set([
  ...output.all.flatMap(({ manifest }) => (secretOf(manifest) ? secretId(manifest.metadata.namespace, secretOf(manifest)!) : [])),
  ...loginsIn(output).keys(),
]));

/** Finds a workload's old version. cdk8s renames one whose construct moves, and it then still runs the same images. */
function predecessors({ before, after }: OldAndNew): (workload: Described) => Described | undefined {
  const sort = ({ manifest }: Described): string => {
    const images = containersOf(manifest.spec)
      .filter((container) => !ADDED_BY_BINDING.test(textAt(container, ['name'])))
      .map((container) => textAt(container, ['image']).replace(/(:[^/]*)?(@.*)?$/, ''));
    return [typeOf(manifest), manifest.metadata.namespace, ...images].join(' ');
  };
  const onlyIn = (side: Output, other: Output) => groupBy(workloadsIn(side).filter((object) => !other.versionOf(object)), sort);
  const [gone, fresh] = [onlyIn(before, after), onlyIn(after, before)];
  return (workload) => before.versionOf(workload) ??
    ([gone, fresh].every((side) => side.get(sort(workload))?.length === 1) ? gone.get(sort(workload))![0] : undefined);
}

/** The changes that say already that a database's first logical database has another name. */
const RENAMES_DATABASE = ['dbName', 'databaseName', 'database-name', 'resourceID', 'external-name', 'removed'];

/** A Secret that stays and names another database moves all its readers, also those that are deployed from elsewhere. */
function secretFindings({ before, after }: OldAndNew): Finding[] {
  return after.ofType('/Secret').flatMap((secret) => {
    const id = secretId(secret.manifest.metadata.namespace, secret.manifest.metadata.name);
    const [old, current] = [before, after].map((side) => loginsIn(side).get(id));
    if (!old || !current || current.user || old.database === undefined || old.database === current.database) {
      return [];
    }
    const message =
      `the Secret's readers move from the database ${old.database} to ${current.database ?? 'none'}, and no data is moved`;
    return [findingOn(secret, { ...danger('database', message), follows: RENAMES_DATABASE })];
  });
}

/** The Secrets of databases that are declared elsewhere, which our pods or bound workloads read for an address. */
function foreignSecretsIn(output: Output): Set<string> {
  const namesIn = (object: Described): string[] => {
    const { manifest } = object;
    if (object.owner === undefined) {
      return [...variablesOf(manifest, () => undefined).values()].flatMap(({ secret }) => secret ?? []);
    }
    const hosts = valuesAt(containersOf(manifest.spec), path('env.valueFrom.secretKeyRef.key=host.name'));
    return [masterSecretNameOf(object), ...hosts.map(String)];
  };
  const ids = [...workloadsIn(output), ...output.ofType('batch/Job')]
    .flatMap((object) => namesIn(object).map((name) => secretId(object.manifest.metadata.namespace, name)));
  return new Set(ids.filter((id) => !loginsIn(output).has(id)));
}

/** The fields of a Secret, or of what makes one, that cannot lead it to another database. */
const KEEPS_ADDRESS = /^(metadata|status)\b|password|refreshInterval/i;

/** Such a Secret may be in the output too, or an ExternalSecret that makes it. */
function foreignSecretFindings({ before, after }: OldAndNew): Finding[] {
  const edited = after.all.filter(({ manifest, owner }) => owner === undefined && secretOf(manifest)).flatMap((object) => {
    const old = before.versionOf(object)?.manifest ?? object.manifest;
    const fields = differences(old, object.manifest).map((at) => at.join('.')).filter((field) => !KEEPS_ADDRESS.test(field));
    return fields.length > 0 ? [{ object, fields, id: secretId(old.metadata.namespace, secretOf(old)!) }] : [];
  });
  const read = edited.length > 0 ? foreignSecretsIn(after) : new Set();
  return edited.filter(({ id }) => read.has(id)).map(({ object, fields }) =>
    findingOn(object, unknown('database', `${listed(fields)} changes, so its readers may reach another database`)));
}

export const bindings: DiffRule = {
  overall(oldAndNew) {
    const { before, after } = oldAndNew;
    // Both versions are read with the same logins: a Secret that itself leads elsewhere has one finding for all its readers.
    const loginOf = (id: string): Login | undefined => loginsIn(after).get(id) ?? loginsIn(before).get(id);
    const predecessorOf = predecessors(oldAndNew);
    const ofWorkloads = workloadsIn(after).flatMap((workload) => {
      const [old, { manifest }] = [predecessorOf(workload)?.manifest, workload];
      const variables = variablesOf(manifest, loginOf);
      const lost = distinct([...variables.values()].flatMap(({ secret }) => secret ?? [])).filter((name) => {
        const id = secretId(manifest.metadata.namespace, name);
        return secretsIn(before).has(id) && !secretsIn(after).has(id);
      });
      const additionsChange = old !== undefined && !isDeepStrictEqual(additionsOf(old), additionsOf(manifest));
      return [
        ...bindingFindings(old ? variablesOf(old, loginOf) : new Map(), variables, additionsChange),
        ...lost.map(
          (name) => danger('secret', `the workload still reads the Secret ${name}, which is removed: new pods may not start`),
        ),
      ].map((finding) => findingOn(workload, finding));
    });
    return [...secretFindings(oldAndNew), ...foreignSecretFindings(oldAndNew), ...ofWorkloads];
  },
};
