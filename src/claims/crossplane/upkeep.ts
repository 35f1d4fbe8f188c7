/** The template's twin of the writer's upkeep. It cannot patch, so it adds fields to what it composes while they are needed. */
import { parameterLines } from './parameters';
import { ADDED_FIELDS, declare, expressionOf, when } from './template';
import { DECLARE_CONDITIONS, digText, messageTemplate, testTemplate } from '../../health/go-template';
import { MARK } from '../../model/claims/placeholders';
import { ConnectionSource } from '../../model/cloud/backend';
import {
  ArgumentTracking, PENDING_ARGUMENTS, Repair, Resize, Retry, SEEN_ARGUMENTS, STORAGE_APPLIED, STORAGE_REFUSED, UNDO_ARGUMENTS,
} from '../../model/cloud/upkeep';
import { deepCopy } from '../../util/copy';
import { isRecord } from '../../util/fields';
import { Manifest, PREFIX, Resource } from '../../util/manifest';
import { annotation, Path, textAt, valueAt } from '../../util/paths';
import { quoted } from '../../util/quoting';

/** Holds the size that is being applied, a hash of the conditions from before, and whether it is asked for `again`. */
const STORAGE_ASKED = annotation(`${PREFIX}/storage-asked`);

const RETRIED_AT = annotation(`${PREFIX}/retried-at`);
const RETRY_SECONDS = 30;

const observed = (path: Path): string => digText(path, '$object');

/** A manifest that gains fields at run time. Each map that gains some prints a variable, which holds their lines. */
class Additions {
  public readonly manifest: Manifest;
  private readonly variables = new Set<string>();

  constructor(manifest: Manifest) {
    this.manifest = deepCopy(manifest);
  }

  public get declarations(): string[] {
    return declare(Object.fromEntries([...this.variables].map((name) => [name, '""'])));
  }

  /** The line that adds a field, given an expression for its value as JSON. */
  public add(path: Path, json: string): string {
    const parent = path.slice(0, -1);
    const name = `added_${parent.join('_')}`;
    this.variables.add(name);
    this.set([...parent, ADDED_FIELDS], name);
    return `{{- $${name} = print $${name} ${quoted(`\n${'  '.repeat(parent.length)}${quoted(path.at(-1)!)}: `)} ${json} }}`;
  }

  private set(path: Path, value: string): void {
    type Node = Record<string, unknown>;
    const parent = path.slice(0, -1).reduce((node: Node, key) => (node[key] ??= {}) as Node, this.manifest as unknown as Node);
    parent[path.at(-1)!] = value;
  }
}

/** A block of the spec that the manifest lacks counts as one leaf. */
function leavesOf(patch: unknown, manifest: Manifest, path: Path = []): [Path, unknown][] {
  return isRecord(patch) && (path[0] !== 'spec' || valueAt(manifest, path) !== undefined)
    ? Object.entries(patch).flatMap(([key, value]) => leavesOf(value, manifest, [...path, key]))
    : [[path, patch]];
}

/**
 * A label or annotation that was added stays. A server-side apply cannot remove a field that the controller wrote, so a
 * repair that removes one is left out. A field that was added goes by itself once the repair is no longer needed. Only
 * the writer makes a repair that `copies` a field.
 */
function repairLines({ when: test, after, patch = {}, copies }: Repair, additions: Additions): string[] {
  const isNeeded = `(and ${testTemplate(test)} ${after ? '(hasKey $stored $latestKey)' : 'true'})`;
  const leaves = leavesOf(patch, additions.manifest);
  return (copies || leaves.some(([, value]) => value === null) ? [] : leaves)
    .flatMap(([path, value]) => {
      const text = typeof value === 'string' ? expressionOf(value) : undefined;
      const condition = path[0] === 'metadata' && text ? `or ${isNeeded} (eq ${observed(path)} ${text})` : isNeeded;
      return when(condition, [additions.add(path, text ? `(toJson ${text})` : quoted(JSON.stringify(value)))]);
    });
}

/** The entry is out of the list from the moment the size changes until the controller has accepted it. */
function resizeLines({ size, list, isNew, accepted, outgrown, refused }: Resize, additions: Additions): string[] {
  const applied = annotation(STORAGE_APPLIED);
  // A claim's disk may have no room to grow, so the list starts with a variable that holds the entry or nothing.
  const entry = textAt(additions.manifest, annotation(list)).split(MARK)[1];
  const generation = observed(['status', 'observedGeneration']);
  const lines = declare({
    [entry]: `$${entry}`,
    size: `toString ${expressionOf(textAt(additions.manifest, size))}`,
    appliedSize: observed(applied),
    asking: `print $size " " (print ${generation} (toJson $conditions) | sha256sum | trunc 8)`,
  });
  const isFirst = '(not $appliedSize)';
  const verdicts = [...accepted.map(testTemplate), ...(outgrown ? [`(contains ${quoted(outgrown)} (toJson $conditions))`] : [])];
  const isAccepted = `(or ${verdicts.join(' ')} (and ${isFirst} ${testTemplate(refused.when)}))`;
  return [
    ...lines,
    ...when(`and $${entry} (ne $appliedSize $size)`, [
      ...declare({ isAsked: `hasPrefix (print $size " ") ${observed(STORAGE_ASKED)}` }),
      ...declare({
        hasVerdict: `and $isAsked (not (hasPrefix $asking ${observed(STORAGE_ASKED)}))`,
        // A first verdict that names no generation may come from a reconciliation that began before the entry was out.
        isAnswered: `and $hasVerdict (or (hasSuffix " again" ${observed(STORAGE_ASKED)}) (ne ${generation} ""))`,
        asked: `ternary ${observed(STORAGE_ASKED)} $asking $isAsked`,
      }),
      ...when('and $hasVerdict (not $isAnswered)', ['{{- $asked = print $asking " again" }}', '{{- $retriesNow = true }}']),
      `{{- if or (and $isAnswered ${isAccepted}) (and ${isFirst} ${testTemplate(isNew)}) }}`,
      '{{- $appliedSize = $size }}',
      '{{- else }}',
      `{{- $${entry} = "" }}`,
      '{{- $mustRetry = not $isAnswered }}',
      additions.add(STORAGE_ASKED, '(toJson $asked)'),
      ...when(`and $isAnswered ${testTemplate(refused.when)}`, [
        additions.add(annotation(STORAGE_REFUSED), `(${messageTemplate(refused)} | toJson)`),
      ]),
      '{{- end }}',
    ]),
    ...when('$appliedSize', [additions.add(applied, '(toJson $appliedSize)')]),
  ];
}

/** Crossplane runs the template again after a minute at most, so a failure that lasts is retried that often. */
function retryLines({ field, when: tests }: Retry, key: string, additions: Additions): string[] {
  const hasFailed = `(eq (dig ${expressionOf(key)} "state" "" $health) "failed")`;
  const reasons = ['$mustRetry', ...(tests ? [hasFailed, ...tests.map(testTemplate)] : [])];
  return [
    ...declare({ retriedAt: observed(RETRIED_AT), isSwitched: `ne ${observed(field)} ""` }),
    ...when(`and $object (or ${reasons.join(' ')}) (or $retriesNow (ge (sub (now | unixEpoch) $retriedAt) ${RETRY_SECONDS}))`, [
      '{{- $retriedAt = now | unixEpoch }}',
      '{{- $isSwitched = not $isSwitched }}',
    ]),
    ...when('$retriedAt', [additions.add(RETRIED_AT, '(toJson $retriedAt)')]),
    ...when('$isSwitched', [additions.add(field, '"false"')]),
  ];
}

function argumentLines({ refused }: ArgumentTracking, additions: Additions): string[] {
  const [seen, pending] = [SEEN_ARGUMENTS, PENDING_ARGUMENTS].map(annotation);
  const declared = `splitList " " ${quoted(textAt(additions.manifest, annotation(UNDO_ARGUMENTS)))} | compact`;
  const counts = refused && `or (not ${testTemplate(refused.when)}) ` +
    `(contains (quote (index (regexSplit "[=,]" . -1) 1)) (toJson (dig ${refused.applied.map(quoted).join(' ')} list $object)))`;
  return [
    ...declare({ declared, counted: 'list', due: 'list' }),
    '{{- range $declared }}',
    ...when(counts, ['{{- $counted = append $counted . }}']),
    '{{- end }}',
    `{{- range print ${observed(pending)} " " ${observed(seen)} | splitList " " | compact | uniq }}`,
    ...when('not (has . $declared)', ['{{- $due = append $due . }}']),
    '{{- end }}',
    ...when('$counted', [additions.add(seen, '(join " " $counted | toJson)')]),
    ...when('$due', [additions.add(pending, '(join " " $due | toJson)')]),
  ];
}

/** A resource as it is composed, with the lines that must come before its document. */
export function withUpkeep(resource: Resource, { upkeep = [], password }: ConnectionSource): [Resource, string[]] {
  const { key } = resource;
  const own = upkeep.filter(({ resources }) => resources.includes(key));
  if (own.length === 0) {
    return [resource, []];
  }
  const additions = new Additions(resource.manifest);
  const resets = key === password.resource && !password.followsSecret;
  const lines = [
    ...own.flatMap(({ repairs = [] }) => repairs.flatMap((repair) => repairLines(repair, additions))),
    ...own.flatMap(({ resize }) => (resize ? resizeLines(resize, additions) : [])),
    ...(resets ? when('$lost', [additions.add(password.keyInUse, quoted('""')), '{{- $mustRetry = true }}']) : []),
    ...own.flatMap(({ tracksArguments }) => (tracksArguments ? argumentLines(tracksArguments, additions) : [])),
    ...own.flatMap(({ applyMethods: lists }) =>
      (lists ? [...parameterLines(lists), ...when('$parameters', [additions.add(lists.sent, '(toJson $parameters)')])] : [])),
    ...own.flatMap(({ retry }) => (retry ? retryLines(retry, key, additions) : [])),
  ];
  return [{ ...resource, manifest: additions.manifest }, [
    ...declare({ object: `dig ${expressionOf(key)} "resource" dict $observed`, mustRetry: 'false', retriesNow: 'false' }),
    ...DECLARE_CONDITIONS,
    ...additions.declarations,
    ...lines,
  ]];
}
