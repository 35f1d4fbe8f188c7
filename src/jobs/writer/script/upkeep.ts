import { ObjectUpkeep } from './config';
import { sendParameters } from './parameters';
import { POLL_MS } from '../../script/wait';
import { evaluate, holds } from '../../../health/evaluate';
import {
  ArgumentTracking, COPIED, IGNORED_FIELDS, PENDING_ARGUMENTS, Resize, SEEN_ARGUMENTS, SMALL_STEP, STORAGE_APPLIED,
  STORAGE_REFUSED, UNDO_ARGUMENTS,
} from '../../../model/cloud/upkeep';
import { annotation, patchAt, textAt, valueAt } from '../../../util/paths';

/** Work on an object that is not done yet. It has no patch while it waits for its turn, or for the controller. */
export interface Task {
  readonly purpose: string;
  readonly patch?: object;
}

export interface Situation {
  readonly now: number;
  readonly failed: boolean;
  /** What the connection Secret holds. */
  readonly password: boolean;
  readonly secondPassword: boolean;
}

/** A condition's time counts in seconds, so a reconciliation shows only if the last one is this old. */
const QUIET_MS = 1100;

const CONFIRMS = 'has the controller confirm the size';

function annotated(annotations: object): object {
  return { metadata: { annotations } };
}

/** An argument is pending from the moment that its setting leaves the program, until the setting comes back. */
function trackArguments({ refused }: ArgumentTracking, object: unknown): Task | undefined {
  const [declared, seen, pending] = [UNDO_ARGUMENTS, SEEN_ARGUMENTS, PENDING_ARGUMENTS]
    .map((key) => textAt(object, annotation(key)).split(' ').filter(Boolean));
  const applied = refused && holds(refused.when, object) ? JSON.stringify(valueAt(object, refused.applied) ?? []) : undefined;
  const counted = declared.filter((each) => applied?.includes(`"${each.split(/[=,]/)[1]}"`) ?? true).join(' ');
  const due = [...new Set([...pending, ...seen])].filter((each) => !declared.includes(each)).join(' ');
  const patch = annotated({ [SEEN_ARGUMENTS]: counted || null, [PENDING_ARGUMENTS]: due || null });
  const isRecorded = counted === seen.join(' ') && due === pending.join(' ');
  return isRecorded ? undefined : { purpose: 'records the settings that the controller cannot take back', patch };
}

/** Looks after one object, and remembers what it has tried. */
export class Keeper {
  private readonly turns = new Map<string, { at: number; pause: number }>();
  private conditions?: string;
  private reconciliations = -1;
  private reconciledAt = 0;
  /** Whether it had no verdict when the writer first saw it. */
  private wasNew?: boolean;
  /** While a size is being applied: how many reconciliations there had been before. */
  private askedAfter?: number;
  private acceptedSize?: string;

  constructor(private readonly upkeep: ObjectUpkeep) {}

  public next(object: unknown, situation: Situation): Task | undefined {
    const { repairs, retry, resize, tracksArguments } = this.upkeep;
    if (tracksArguments) {
      return trackArguments(tracksArguments, object);
    }
    if (this.upkeep.applyMethods) {
      return sendParameters(this.upkeep.applyMethods, object);
    }
    const { now, failed } = situation;
    const conditions = textAt(object, ['status', 'observedGeneration']) + JSON.stringify(
      valueAt(object, ['status', 'conditions']) ?? [],
    );
    this.wasNew ??= conditions === '[]';
    if (conditions !== this.conditions) {
      [this.conditions, this.reconciledAt] = [conditions, now];
      this.reconciliations++;
    }
    const isQuiet = now - this.reconciledAt >= QUIET_MS;
    // A controller that is down must not keep the Job from ending, unless there is work for it.
    const isDown = now - this.reconciledAt > 6 * POLL_MS;
    const givesUp = isDown && this.reconciliations === 0;

    const declared = textAt(object, annotation(IGNORED_FIELDS));
    if (resize && declared && this.askedAfter === undefined && declared !== textAt(object, annotation(resize.list))) {
      return { purpose: 'lists the fields to ignore', patch: annotated({ [resize.list]: declared }) };
    }
    const repair = repairs?.find(({ when, after }) => (!after || situation[after]) && holds(when, object));
    if (repair) {
      const { purpose, patch, copies } = repair;
      const filled = copies && JSON.parse(JSON.stringify(patch).replace(COPIED, textAt(object, copies))) as object;
      return this.inTurn(purpose, now, filled ?? patch);
    }
    if (!retry) {
      return undefined;
    }
    const again = patchAt(retry.field, valueAt(object, retry.field) === undefined ? false : null);
    const applied = textAt(object, annotation(STORAGE_APPLIED));
    if (resize && holds(resize.when, object) && applied !== textAt(object, resize.size) && (applied || !givesUp)) {
      const task = this.resize(resize, object, isQuiet && !holds({ stale: true }, object) ? again : undefined, now);
      if (task.patch || this.askedAfter !== undefined || !failed) {
        return task;
      }
    }
    // The conditions may be about an earlier spec, and so may the next ones, if a reconciliation was under way.
    const mayBeStale = this.reconciliations < 2 && !this.wasNew && !isDown;
    if (retry.when && (failed || mayBeStale || retry.when.some((test) => holds(test, object)))) {
      return this.inTurn('asks the controller to reconcile it', now, isQuiet ? again : undefined);
    }
    return undefined;
  }

  /** Argo CD or Flux may put the entry back at any moment. So only a verdict that came while it was out counts. */
  private resize(resize: Resize, object: unknown, again: object | undefined, now: number): Task {
    const { list, entry, leastStep } = resize;
    const size = textAt(object, resize.size);
    const entries = textAt(object, annotation(list)).split(',');
    const others = entries.filter((each) => each && each !== entry);
    const applied = Number(textAt(object, annotation(STORAGE_APPLIED)));
    const isFirst = !applied;
    const refused = holds(resize.refused.when, object);
    const purpose = `applies the size of ${size} GiB`;
    const isListed = entries.includes(entry);
    if (isListed && (this.acceptedSize === size || (isFirst && holds(resize.isNew, object)))) {
      // The health rule waits until the size is recorded, and so hides the refusal of a size that the disk has outgrown.
      return refused && now - this.reconciledAt < POLL_MS
        ? { purpose }
        : { purpose: 'records its size', patch: annotated({ [STORAGE_APPLIED]: size, [STORAGE_REFUSED]: null }) };
    }
    if (isListed) {
      this.askedAfter = undefined;
    }
    const verdicts = this.reconciliations - (this.askedAfter ?? this.reconciliations);
    // A first verdict that names no generation may come from a reconciliation that began before the entry was out.
    if (verdicts === 1 && !valueAt(object, ['status', 'observedGeneration'])) {
      return this.inTurn(CONFIRMS, now, again);
    }
    if (verdicts > 0) {
      // Nobody knows whether the first size that is seen is a change, so a refusal of it is no failure.
      const isOutgrown = resize.outgrown !== undefined && this.conditions!.includes(resize.outgrown);
      const raise = Number(size) - applied;
      const isSmall = leastStep && raise > 0 && raise * 100 < applied * leastStep.percent && holds(leastStep.refusal, object);
      const isAccepted = !isSmall && (isOutgrown || resize.accepted.some((test) => holds(test, object)) || (isFirst && refused));
      this.acceptedSize = isAccepted ? size : undefined;
      const refusal = isSmall ? SMALL_STEP : refused && !isAccepted ? evaluate([resize.refused], object).message : undefined;
      const patch = annotated({ [list]: [entry, ...others].join(), [STORAGE_REFUSED]: refusal });
      return { purpose: 'leaves the size to storage autoscaling again', patch };
    }
    const task = this.inTurn(purpose, now, again && { ...again, ...annotated({ [list]: others.join() }) });
    if (task.patch) {
      this.askedAfter = this.reconciliations;
      this.turns.delete(CONFIRMS);
    }
    return task;
  }

  /** Lets a patch through at once, and from then on after pauses that double up to five minutes. */
  private inTurn(purpose: string, now: number, patch?: object): Task {
    const { at, pause } = this.turns.get(purpose) ?? { at: 0, pause: 2000 };
    if (!patch || now < at) {
      return { purpose };
    }
    this.turns.set(purpose, { at: now + pause, pause: Math.min(pause * 2, 300_000) });
    return { purpose, patch };
  }
}
