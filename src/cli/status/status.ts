import { setTimeout as sleep } from 'node:timers/promises';
import { Catalog, discover, readCluster, selectionsFor, Snapshot } from './cluster';
import { Kubectl, kubectlOf } from './kubectl';
import { maskPasswords } from './masking';
import { JOB, linkedNodes, StatusNode } from './nodes';
import { StatusOptions } from './options';
import { asTree, headingOf, headline, oneLine, painterFor } from './render';
import { entriesOf, Entry } from './report';
import { withWorkloads } from './workloads';
import { Exit, InputError, Io } from '../command';
import { NAMESPACE } from '../../util/names';

/** One look at the cluster. */
interface Report {
  readonly ready: boolean;
  readonly entries: readonly Entry[];
  /** What was asked for and not found, and what could not be read. */
  readonly warnings: readonly string[];
}

interface Look {
  readonly report: Report;
  /** How long a failure of this database must last before waiting is of no use. */
  patienceSeconds(entry: Entry): number;
}

const DEFAULT_TIMEOUT = '45m';
const MAX_POLL_SECONDS = 10;

export async function status(names: readonly string[], options: StatusOptions, io: Io): Promise<Exit> {
  checkUsage(options);
  const look = looker(kubectlOf(options, io.env), names, options);
  const report = options.wait ? await waitFor(look, options, io) : (await look()).report;

  if (options.json) {
    io.stdout.write(`${JSON.stringify(report, undefined, 2)}\n`);
  } else {
    const paint = painterFor(io.stdout, io.env);
    io.stdout.write(report.entries.map((entry) => asTree(entry, paint)).join('\n'));
    report.warnings.forEach((warning) => io.stderr.write(`${warning}\n`));
  }
  return report.ready ? Exit.FINE : Exit.FINDING;
}

function checkUsage({ namespace, allNamespaces, wait, timeout, failFast }: StatusOptions): void {
  if (namespace !== undefined && allNamespaces) {
    throw new InputError('give --namespace or --all-namespaces, not both');
  }
  if (namespace !== undefined && !NAMESPACE.pattern.test(namespace)) {
    throw new InputError(`--namespace is ${JSON.stringify(namespace)}: ${NAMESPACE.fix}`);
  }
  if (!wait && (timeout !== undefined || failFast)) {
    throw new InputError(`${failFast ? '--fail-fast' : '--timeout'} has no effect without --wait: add it`);
  }
}

function secondsIn(timeout: string): number {
  const [, hours = 0, minutes = 0, seconds = 0] = /^(?:(\d+)h)?(?:(\d+)m)?(?:(\d+)s)?$/.exec(timeout) ?? [];
  const total = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds);
  if (total === 0) {
    throw new InputError(
      `--timeout is ${JSON.stringify(timeout)}: use a time above zero with its unit, such as 90s, 20m or 1h30m`,
    );
  }
  return total;
}

function looker(kubectl: Kubectl, names: readonly string[], { namespace, allNamespaces = false }: StatusOptions) {
  const scope = [...(allNamespaces ? ['--all-namespaces'] : []), ...(namespace ? [`--namespace=${namespace}`] : [])];
  const place = allNamespaces ? 'any namespace' : namespace ? `namespace ${namespace}` : 'the current namespace';
  let known: Catalog | undefined;

  async function readEnough(catalog: Catalog, [selection, ...wider] = selectionsFor(names)): Promise<Snapshot> {
    const snapshot = await readCluster(kubectl, catalog, scope, selection);
    return wider.length === 0 || isComplete(linkedNodes(snapshot, allNamespaces), names) ? snapshot : readEnough(catalog, wider);
  }

  return async (): Promise<Look> => {
    const catalog = known ?? (await discover(kubectl));
    const snapshot = await withWorkloads(kubectl, await readEnough(catalog), scope);
    const nodes = linkedNodes(snapshot, allNamespaces);
    await maskPasswords(kubectl, nodes, scope);
    const entries = entriesOf(nodes).filter(
      ({ name }) => names.length === 0 || names.includes(name),
    );
    const absent = names.filter((name) => !entries.some((entry) => entry.name === name));
    const allFound = entries.length > 0 && absent.length === 0;
    // What is missing may be of a kind that is still being installed.
    known = allFound ? catalog : undefined;

    const warnings = absent.map((name) => `no database named ${oneLine(name)} in ${place}`);
    if (entries.length === 0 && names.length === 0) {
      warnings.push(`no databases in ${place}`);
    }
    if (entries.length === 0 && catalog.kinds.length + catalog.claims.length === 0) {
      warnings.push('this cluster has no CRDs of ACK, Config Connector or Crossplane: check your kubectl context');
    }
    if (snapshot.forbidden.length > 0) {
      warnings.push(`not shown, since you have no permission to list them: ${inShort(snapshot.forbidden)}`);
    }
    return {
      report: { ready: allFound && entries.every(({ state }) => state === 'ready'), entries, warnings },
      patienceSeconds: (entry) => patienceOf(
        nodes.filter(({ namespace: own, owner }) => own === entry.namespace && owner?.name === entry.name),
      ),
    };
  };
}

/** Whether each name was found, with everything that its objects refer to. */
function isComplete(nodes: readonly StatusNode[], names: readonly string[]): boolean {
  const named = nodes.filter(({ owner }) => owner && names.includes(owner.name));
  const reached = new Set(named);
  reached.forEach(({ needs }) => needs.forEach(({ node }) => reached.add(node)));
  return names.every((name) => named.some(({ owner }) => owner?.name === name))
    && ![...reached].some(({ isMissing }) => isMissing);
}

/** Controllers retry most failures, so waiting is of no use only once one has lasted, or a Job has given up. */
function patienceOf(nodes: readonly StatusNode[]): number {
  const hasGivenUp = nodes.some(({ type, verdict, isStuck }) => type === JOB && verdict.state === 'failed' && !isStuck);
  return hasGivenUp ? 0 : (nodes.find(({ writer }) => writer)?.writer?.patienceSeconds ?? Infinity);
}

/** A tenant may list none of the controllers' dozens of kinds. */
function inShort(resources: readonly string[]): string {
  const custom = resources.filter((resource) => resource.split('.').length > 2);
  const own = resources.filter((resource) => !custom.includes(resource)).map((resource) => resource.split('.')[0]);
  return [...(custom.length > 2 ? [`${custom.length} kinds of cloud resource`] : custom), ...own].join(', ');
}

async function waitFor(look: () => Promise<Look>, options: StatusOptions, io: Io): Promise<Report> {
  const { timeout = DEFAULT_TIMEOUT, failFast } = options;
  const limit = secondsIn(timeout);
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  const progress = progressOn(io, elapsed);
  const paint = painterFor(io.stderr, io.env);

  const failingSince = new Map<string, number | undefined>();
  const hasFailedForGood = (entry: Entry): boolean => {
    const since = entry.state === 'failed' ? (failingSince.get(headingOf(entry)) ?? elapsed()) : undefined;
    failingSince.set(headingOf(entry), since);
    return since !== undefined && (failFast || elapsed() - since >= latest.patienceSeconds(entry));
  };

  let latest = await look();
  for (let pause = 1; ; pause = Math.min(pause + 1, MAX_POLL_SECONDS)) {
    const { report } = latest;
    report.entries.forEach((entry) => progress(headingOf(entry), headline(entry, paint)));
    report.warnings.forEach((warning) => progress(warning, warning));
    if (report.ready || report.entries.some(hasFailedForGood)) {
      return report;
    }
    if (elapsed() >= limit) {
      return { ...report, warnings: [...report.warnings, `still not ready after ${timeout}`] };
    }
    await sleep(Math.min(pause, limit - elapsed()) * 1000);
    try {
      latest = await look();
    } catch (error) {
      // A control plane that is briefly away must not end a long wait.
      if (!(error instanceof InputError) || elapsed() >= limit) {
        throw error;
      }
      progress('kubectl', `${oneLine(error.message)}; trying again`);
    }
  }
}

/** Prints a subject's line whenever it differs from the last, which reads as well in a CI log as on a terminal. */
function progressOn(io: Io, elapsed: () => number): (subject: string, line: string) => void {
  const last = new Map<string, string>();
  return (subject, line) => {
    if (last.get(subject) !== line) {
      last.set(subject, line);
      const seconds = Math.floor(elapsed());
      io.stderr.write(`[${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}] ${line}\n`);
    }
  };
}
