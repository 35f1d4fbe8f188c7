/** `addPooler`. */
import { ChangeFinding, danger, downtime, Finding, findingOn, note } from '../finding';
import { indexed, OldAndNew } from '../output';
import { DiffRule } from '../rule';
import { changedKeys, listed, step } from '../words';
import { Described, valuesAt } from '../../input/objects';
import { POOLER_LABEL } from '../../../jobs/pooler/objects';
import { PoolMode } from '../../../model/props/pooler';
import { path, textAt } from '../../../util/paths';

const CONTAINER = 'spec.template.spec.containers.name=pgbouncer';

function isOfPooler({ manifest }: Described): boolean {
  return textAt(manifest, ['metadata', 'labels', POOLER_LABEL]) !== '';
}

/** Each pooler's Deployment, by its database. */
const poolersIn = indexed((output) =>
  new Map(output.ofType('apps/Deployment').filter(isOfPooler).map((object) => [object.owner, object])));

/** The options of `addPooler`, as its Deployment has them. */
function optionsOf({ manifest }: Described): Record<string, unknown> {
  const variable = (name: string) => valuesAt(manifest, path(`${CONTAINER}.env.name=${name}.value`))[0];
  return {
    ...Object.fromEntries(String(variable('PARAMETERS') ?? '').split('\n').map((line) => line.split(/ = (.*)/))),
    mode: variable('POOL_MODE'),
    replicas: valuesAt(manifest, path('spec.replicas'))[0],
    maxConnections: variable('MAX_CONNECTIONS'),
  };
}

const MODE_CHANGES: Readonly<Record<string, string>> = {
  [PoolMode.TRANSACTION]: 'clients no longer keep a session, so LISTEN, advisory locks and SET stop working',
  [PoolMode.SESSION]: 'each client holds a connection to the server, so clients beyond the size of a pool wait, and then fail',
};

function editFindings(old: Described, now: Described): ChangeFinding[] {
  const [{ mode: from, ...before }, { mode: to, ...after }] = [old, now].map(optionsOf);
  const settings = changedKeys(before, after)!.map((change) => step(...change));
  const templates = [old, now].map(({ manifest }) => JSON.stringify(valuesAt(manifest, path('spec.template'))));
  const rolls = "the pooler's pods are replaced one by one: open transactions finish, and clients reconnect";
  return [
    ...(from === to ? [] : [danger('pooler-mode', `the pooler's mode goes from ${from} to ${to}: ${MODE_CHANGES[String(to)]}`)]),
    ...(templates[0] === templates[1] ? [] : [note('pooler', settings.length > 0 ? `${rolls} (${listed(settings)})` : rolls)]),
  ];
}

function findingsOf({ before, after }: OldAndNew): Finding[] {
  const [had, has] = [before, after].map(poolersIn);
  return [...new Set([...had.keys(), ...has.keys()])].flatMap((owner) => {
    const [old, now] = [had.get(owner), has.get(owner)];
    const findings = !now
      ? [downtime(
          'pooler',
          'the pooler is removed: pods that still use it cannot connect, so first deploy them without the pooler',
        )]
      : old ? editFindings(old, now) : [note('pooler', `a pooler is added, in ${optionsOf(now).mode} mode`)];
    return findings.map((finding) => findingOn((now ?? old)!, finding, true));
  });
}

/** A pooler's objects come and go together, and `overall` says so once. */
export const poolerRule: DiffRule = {
  added: (object, { before }) => (isOfPooler(object) && !poolersIn(before).has(object.owner) ? [] : undefined),
  removed: (object, { after }) => (isOfPooler(object) && !poolersIn(after).has(object.owner) ? [] : undefined),
  overall: findingsOf,
};
