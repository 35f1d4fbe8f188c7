import {
  AFTER, ALLOW_PUBLIC, ALLOW_UNENCRYPTED, anyOf, BEFORE, has, isMarked, isNot, Policy, REQUEST_NAMESPACE, rulesFor, sentence,
  Validation, valueOr,
} from './policy';
import { DatabaseFields, KindInfo } from '../model/cloud/kind';

/**
 * Refuses a database that is public or unencrypted, unless its namespace is labelled to allow that.
 *
 * @param isUpdate how the policy engine tells an edit from a creation
 */
export function exposure(kinds: readonly KindInfo[], isUpdate: string): Policy {
  return {
    name: 'exposure',
    rules: rulesFor(kinds.filter(({ database }) => database), 'CREATE', 'UPDATE'),
    validations: kinds.flatMap((kind) => {
      const states = kind.database ? [...notPublic(kind, kind.database), ...encrypted(kind.database)] : [];
      return states.map((state) => refuse(kind, state, isUpdate));
    }),
  };
}

/** A state to refuse, and the label of a namespace that allows it. */
interface BadState {
  readonly label: string;
  readonly isBad: string;
  readonly wasBad: string;
  readonly problem: string;
}

/**
 * Only the step into the bad state is refused. A database that is in it already must stay open to its
 * controller, which writes finalizers and late values, and to the edit that mends it.
 */
function refuse(kind: KindInfo, { label, isBad, wasBad, problem }: BadState, isUpdate: string): Validation {
  const isAllowed = isMarked('dyn(namespaceObject)', 'labels', label);
  return {
    expression: anyOf([isNot(kind), `!(${isBad})`, `${isUpdate} && ${wasBad}`, isAllowed]),
    messageExpression: sentence`the ${kind.noun} ${problem}, or allow it with:
      kubectl label namespace ${REQUEST_NAMESPACE} ${label}=true`,
  };
}

function notPublic(kind: KindInfo, { publicAddress }: DatabaseFields): BadState[] {
  if (!publicAddress) {
    return [];
  }
  const { path, whenOmitted } = publicAddress;
  // An adopted database stays as it is unless the field is given, and its controller then reports what it found.
  const isAdopted = (object: string) => (kind.adopts ? has(object, kind.adopts) : 'false');
  const isPublic = `${valueOr(AFTER, path, whenOmitted ? `!${isAdopted(AFTER)}` : 'false')} == true`;
  const wasPublic = `${valueOr(BEFORE, path, whenOmitted ? 'true' : isAdopted(BEFORE))} == true`;
  const problem = `would have a public address. Remove publicAccessFrom (in a manifest, set ${path.join('.')} to false)`;
  return [{ label: ALLOW_PUBLIC, isBad: isPublic, wasBad: wasPublic, problem }];
}

function encrypted({ encrypted: path, followerOf = [], inheritsFrom = [] }: DatabaseFields): BadState[] {
  if (!path) {
    return [];
  }
  const isPlain = (object: string) => `${valueOr(object, path, 'false')} != true`;
  const inherits = anyOf([...followerOf, ...inheritsFrom].map((source) => has(AFTER, source)));
  const problem = `would not be encrypted, and cannot be encrypted later. Set ${path.join('.')} to true`;
  return [{ label: ALLOW_UNENCRYPTED, isBad: `${isPlain(AFTER)} && !${inherits}`, wasBad: isPlain(BEFORE), problem }];
}
