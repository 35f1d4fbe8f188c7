import { AFTER, ALLOW_CHANGE, annotateCommand, anyOf, BEFORE, has, isNot, Policy, rulesFor, sentence, valueOr } from './policy';
import { FixedField, KindInfo } from '../../backends/kind';
import { celOptional, celString } from '../../health/cel';
import { annotation, Path } from '../../health/rule';

/**
 * Whether the controller has reported anything from the cloud. Until then a mistake may still be mended,
 * and ACK writes the answer to its first call, or an adopted resource's settings, over the spec.
 */
const EXISTS = anyOf([
  has(BEFORE, ['status', 'ackResourceMetadata', 'arn']),
  `${valueOr(BEFORE, ['status'], '{}')}.exists(key, !(key in ['conditions', 'observedGeneration', 'ackResourceMetadata'])`
  + ` && !key.startsWith('last') && ${BEFORE}.status[key] != {})`,
  `${valueOr(BEFORE, ['status', 'conditions'], '[]')}.exists(c, c.type == 'Ready' && c.status == 'True')`,
]);

/**
 * kubectl, Argo CD, Flux, Helm and Terraform name a field manager; ACK and Crossplane's providers do not.
 * Such a writer may fill in or clear any field, so that a release which writes back one more is not blocked.
 */
const UNNAMED_WRITER = "dyn(request.options).?fieldManager.orValue('') == ''";

const CONSEQUENCES: Readonly<Record<FixedField['effect'], string>> = {
  replaces: 'another one would be made, and this one deleted or orphaned',
  rejected: 'it would never be ready again',
  ignored: 'the change would be silently ignored',
};

/** Refuses an edit of a field that cannot change. */
export function fixedFields(allKinds: readonly KindInfo[]): Policy {
  const kinds = allKinds.filter(({ fixed }) => fixed.length > 0);
  const variableOf = (kind: KindInfo) => `changed${kinds.indexOf(kind)}${kind.kind}`;
  return {
    name: 'fixed-fields',
    rules: rulesFor(kinds, 'UPDATE'),
    variables: {
      exists: EXISTS,
      unnamedWriter: UNNAMED_WRITER,
      allowed: `${valueOr(AFTER, annotation(ALLOW_CHANGE), "''")}.split(',').map(field, field.trim())`,
      ...Object.fromEntries(kinds.map((kind) => [variableOf(kind), changedFields(kind)])),
    },
    validations: kinds.map((kind) => {
      const changed = `variables.${variableOf(kind)}`;
      const fields = { cel: `${changed}.map(change, change[0]).join(',')` };
      const effects = { cel: `${changed}.map(change, change[0] + ' (' + change[1] + ')').join(', ')` };
      const instead = kind.database ? 'restore a backup under a new name' : 'make another under a new name';
      return {
        expression: `${isNot(kind)} || size(${changed}) == 0`,
        messageExpression: sentence`the ${kind.noun} cannot change ${effects}. Undo the edit, and ${instead} if you need the new
          value. To force it, first run: ${annotateCommand(BEFORE)} ${ALLOW_CHANGE}=${fields}`,
      };
    }),
  };
}

/** A list with a pair of name and consequence for each field that this request may not change, but does. */
function changedFields(kind: KindInfo): string {
  const pairs = kind.fixed.map((field) => {
    return `${isChanged(kind, field)} ? [${celString(field.path.join('.'))}, ${celString(CONSEQUENCES[field.effect])}] : []`;
  });
  return `[\n${pairs.join(',\n')}\n].filter(change, size(change) > 0 && !(change[0] in variables.allowed))`;
}

function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((key, index) => path[index] === key);
}

function isChanged(kind: KindInfo, { path, effect }: FixedField): string {
  if (kind.database && kind.cloudName?.join() === path.join()) {
    // Guarded from the start, since an instance that is being created may report nothing for minutes.
    // It falls back on the object's name, and RDS answers in lower case.
    const name = (object: string) => `${valueOr(object, path, `${object}.metadata.name`)}.lowerAscii()`;
    return `${name(BEFORE)} != ${name(AFTER)} && (${has(BEFORE, path)} || !variables.unnamedWriter)`;
  }
  const differs = `variables.exists && ${celOptional(BEFORE, path)} != ${celOptional(AFTER, path)}`;
  const inBoth = `${has(BEFORE, path)} && ${has(AFTER, path)}`;
  if (isWrittenBack(kind, path)) {
    return `${differs} && ${inBoth}`;
  }
  // What is read only at creation, such as the snapshot to restore, may be dropped afterwards.
  return `${differs} && (${inBoth} || !variables.unnamedWriter${effect === 'ignored' ? ` && ${has(AFTER, path)}` : ''})`;
}

/** The controller fills in such a field where it is absent, and may clear it. */
function isWrittenBack({ writtenBack }: KindInfo, path: Path): boolean {
  return writtenBack.some((written) => startsWith(path, written) || startsWith(written, path));
}
