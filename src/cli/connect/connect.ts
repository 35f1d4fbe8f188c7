import { findMaster, findUsers, Login, readJobs } from './logins';
import { ConnectOptions } from './options';
import { clientCommand, clientPod } from './pod';
import { awaitPod, createPod, deletePod, execIn } from './session';
import { Kubectl, kubectlFlags, kubectlOf } from '../status/kubectl';
import { Exit, InputError, Io } from '../command';
import { IMAGE } from '../../model/plan/pod-options';
import { Format } from '../../util/fields';
import { NAME, NAMESPACE } from '../../util/names';
import { show, suggestion } from '../../util/problems';

/** Without these a pod would start in vain, or stay. Any other right that is missing stops the command in time. */
const RIGHTS = [['create', 'pods/exec'], ['delete', 'pods']];

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function checkUsage(name: string, { user, master, namespace, image }: ConnectOptions): void {
  if (user !== undefined && master) {
    throw new InputError('give --user or --master, not both');
  }
  const values: [string, string | undefined, Format][] =
    [['the name', name, NAME], ['--namespace', namespace, NAMESPACE], ['--image', image, IMAGE]];
  for (const [what, value, { pattern, fix }] of values) {
    if (value !== undefined && !pattern.test(value)) {
      throw new InputError(`${what} is ${show(value)}: ${fix}`);
    }
  }
}

async function checkRights(kubectl: Kubectl, place: string): Promise<void> {
  const answers = await Promise.all(RIGHTS.map(([verb, resource]) => {
    const [kind, subresource = ''] = resource.split('/');
    return kubectl('auth', 'can-i', verb, kind, `--subresource=${subresource}`);
  }));
  const unanswered = answers.find(({ stdout }) => !/^(yes|no)\b/.test(stdout));
  if (unanswered) {
    throw new InputError(`kubectl cannot read the cluster: ${unanswered.errors.join('; ')}`);
  }
  const missing = RIGHTS.filter((_, index) => answers[index].stdout.startsWith('no')).map((right) => right.join(' '));
  if (missing.length > 0) {
    throw new InputError(`connect needs permission to ${missing.join(', ')} in ${place}, and you do not have it`);
  }
}

async function chooseLogin(kubectl: Kubectl, name: string, { user, master }: ConnectOptions, place: string): Promise<Login> {
  const jobs = await readJobs(kubectl, name);
  const users = master ? new Map<string, Login>() : await findUsers(kubectl, name, jobs);
  const login = master ? await findMaster(kubectl, name, jobs) : users.get(user ?? '');
  if (login) {
    return login;
  }
  if (master || (users.size + jobs.length === 0 && !(await findMaster(kubectl, name, jobs)))) {
    throw new InputError(`no database named ${name} in ${place}`);
  }
  const names = [...users.keys()].sort();
  const choices = names.length > 0 ? `give --user with one of ${names.join(', ')}, or --master` : 'give --master';
  throw new InputError(user === undefined
    ? `choose a user to log in to ${name}: ${choices}`
    : `${name} has no user ${show(user)} in ${place}: ${suggestion(user, names)}${choices}`);
}

export async function connect(name: string, args: readonly string[], options: ConnectOptions, io: Io): Promise<Exit> {
  checkUsage(name, options);
  const { namespace, image } = options;
  const scope = namespace === undefined ? [] : [`--namespace=${namespace}`];
  const place = namespace === undefined ? 'the current namespace' : `namespace ${namespace}`;
  const inCluster = kubectlOf(options, io.env);
  const kubectl: Kubectl = (...words) => inCluster(...words, ...scope);

  const login = await chooseLogin(kubectl, name, options, place);
  await checkRights(kubectl, place);
  const pod = clientPod(name, login, image);
  const podName = pod.metadata.name;

  const interrupt = new AbortController();
  const { signal } = interrupt;
  const onSignal = () => interrupt.abort();
  SIGNALS.forEach((each) => process.on(each, onSignal));
  try {
    await createPod(kubectl, pod);
    await awaitPod(kubectl, podName, signal, io);
    const flags = [...kubectlFlags(options), ...scope];
    return !signal.aborted && await execIn(podName, clientCommand(login, args), flags, signal, io) ? Exit.FINE : Exit.FINDING;
  } catch (error) {
    // Ctrl-C also ends the kubectl that was running.
    if (signal.aborted) {
      return Exit.FINDING;
    }
    throw error;
  } finally {
    await deletePod(kubectl, podName, io);
    SIGNALS.forEach((each) => process.off(each, onSignal));
  }
}
