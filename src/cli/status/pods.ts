import { valuesAt } from '../input/objects';
import { Verdict } from '../../health/rule';
import { path, textAt } from '../../util/paths';

/** The reasons for which a container waits that do not pass by themselves. */
const FAILURES = ['CrashLoopBackOff', 'ErrImagePull', 'ImagePullBackOff', 'InvalidImageName'];

/** Why one of our pods does not run, if its status says. A workload's own status never does. */
export function podTrouble(pod: unknown): Verdict | undefined {
  const name = textAt(pod, path('metadata.name'));
  const [unscheduled] = valuesAt(pod, path('status.conditions.type=PodScheduled.status=False.message'));
  if (unscheduled) {
    return { state: 'waiting', message: `the pod ${name} cannot be scheduled: ${unscheduled}` };
  }
  const failing = ['initContainerStatuses', 'containerStatuses']
    .flatMap((list) => valuesAt(pod, ['status', list]))
    .find((container) => FAILURES.includes(textAt(container, path('state.waiting.reason'))));
  if (!failing) {
    return undefined;
  }
  const lastLine = textAt(failing, path('lastState.terminated.message')).trim().split('\n').pop();
  return {
    state: 'failed',
    message: `the pod ${name} cannot start: ${lastLine || textAt(failing, path('state.waiting.message'))}`,
  };
}
