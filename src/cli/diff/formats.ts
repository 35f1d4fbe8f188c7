import { CapacityChange, capacityWords } from './capacity';
import { Finding, isAtLeast } from './finding';
import { DiffOptions } from './options';
import { Report } from './report';
import { listed, without } from './words';
import { printable } from '../command';
import { Severity } from '../../model/cloud/fields';
import { groupBy } from '../../util/group';
import { shellWord } from '../../util/quoting';

/** The findings that share an id. */
interface Change {
  readonly id: string;
  readonly label: Severity | 'allowed';
  readonly findings: readonly Finding[];
}

const ORDER: readonly Change['label'][] = ['danger', 'unknown', 'allowed', 'downtime', 'note'];

/** GitHub refuses a comment of more than 65,536 characters. */
const COMMENT_LENGTH = 60_000;

function changesOf({ findings }: Report): Change[] {
  const changes = [...groupBy(findings, ({ id }) => id)].map(([id, group]): Change => ({
    id,
    label: group[0].allowed ? 'allowed' : group[0].severity,
    findings: group,
  }));
  return changes.sort((a, b) => ORDER.indexOf(a.label) - ORDER.indexOf(b.label));
}

function count(number: number, one: string, many = `${one}s`): string[] {
  return number === 0 ? [] : [`${number} ${number === 1 ? one : many}`];
}

function summaryOf({ verdict, others, hidden }: Report, changes: readonly Change[]): string {
  if (verdict === 'unchanged') {
    return 'No changes in the cloud.';
  }
  const [dangers, unknowns, allowed, downtimes, notes] = ORDER.map(
    (label) => changes.filter((change) => change.label === label).length,
  );
  return `${[
    ...count(dangers, 'dangerous change'),
    ...count(unknowns, 'change that cannot be judged', 'changes that cannot be judged'),
    ...(dangers + unknowns > 0 ? [] : [allowed > 0 ? 'No danger left' : 'No danger']),
    ...count(allowed, 'allowed', 'allowed'),
    ...count(downtimes, 'with downtime', 'with downtime'),
    ...count(notes, 'note'),
    ...count(others.length, 'change to an unrelated object', 'changes to unrelated objects'),
    ...count(hidden, 'more with --verbose', 'more with --verbose'),
  ].join(', ')}.`;
}

function lineOf({ id, object, objects = [object], message, decisive, environment }: Finding): string {
  const isNamed = id.slice(environment === undefined ? 0 : environment.length + 1).startsWith(`${object}:`);
  const more = objects.length > 1 ? ` and ${objects.length - 1} more` : '';
  // A Job's hashed name says nothing of the users or keys that it is about.
  const isOfJob = object.startsWith('Job/') && !/:(job|image|privileges|added|removed)$/.test(id);
  return isNamed || decisive || isOfJob ? message : `${object}${more}: ${message}`;
}

function linesOf({ findings }: Change, { verbose }: DiffOptions): string[] {
  if (verbose) {
    const included = findings.flatMap(({ includes = [] }) => includes);
    return [...findings.map(lineOf), ...included.map(({ object, message }) => `Side effect: ${object}: ${message}`)];
  }
  const dangers = findings.flatMap(({ includes = [] }) => includes).filter(({ severity }) => severity === 'danger');
  const objects = without([...new Set(dangers.map(({ object }) => object))], findings.map(({ object }) => object));
  return [...findings.map(lineOf), ...(objects.length > 0 ? [`This also removes, replaces or breaks ${listed(objects)}`] : [])];
}

/** What `--allow` takes to let the change through, if it stops the check. */
function remedyFor({ id, label }: Change, { failOn }: DiffOptions): string | undefined {
  return label !== 'allowed' && isAtLeast(label, failOn) ? `--allow ${shellWord(id)}` : undefined;
}

function propNote({ findings }: Change): string {
  const prop = findings.find((finding) => finding.prop)?.prop;
  return prop ? ` (${prop})` : '';
}

function capacityLine(change: CapacityChange): string {
  return `${[change.environment, change.database].filter(Boolean).join('/')}: ${capacityWords(change)}`;
}

export function asText(report: Report, options: DiffOptions): string {
  const changes = changesOf(report);
  const lines = changes.flatMap((change) => {
    const remedy = remedyFor(change, options);
    return [
      `${change.label.toUpperCase().padEnd(9)} ${change.id}${propNote(change)}`,
      ...linesOf(change, options).map((line) => `  ${line}`),
      ...(remedy ? [`  To accept this change: ${remedy}`] : []),
      '',
    ];
  });
  const capacity = report.capacity.map((change) => `CAPACITY  ${capacityLine(change)}`);
  const end = [...capacity, ...(capacity.length > 0 ? [''] : []), summaryOf(report, changes)];
  return `${[...lines, ...end].map(printable).join('\n')}\n`;
}

/** Keeps text from becoming markup, HTML or a mention. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|~&$#]/g, '\\$&')
    .replaceAll('@', '@&#8203;');
}

function code(text: string): string {
  return `\`${printable(text).replaceAll('`', '?')}\``;
}

function sectionOf(change: Change, options: DiffOptions): string {
  const { id, label } = change;
  const remedy = remedyFor(change, options);
  return [
    '',
    `**${label[0].toUpperCase()}${label.slice(1)}** ${code(id)}${propNote(change)}`,
    ...linesOf(change, options).map((line) => `- ${escaped(line)}`),
    ...(remedy ? [`- To accept this change: ${code(remedy)}`] : []),
    '',
  ].join('\n');
}

/** It ends in a marker that depends only on the title, by which a workflow finds its earlier comment. */
export function asMarkdown(report: Report, options: DiffOptions): string {
  const changes = changesOf(report);
  let text = `### ${escaped(options.title)}: ${summaryOf(report, changes).replace(/^N/, 'n').slice(0, -1)}\n`;
  const sections = [
    ...changes.map((change) => sectionOf(change, options)),
    ...report.capacity.map((change) => `\n**Capacity** of ${escaped(capacityLine(change).replaceAll('->', '→'))}\n`),
  ];
  for (const [index, section] of sections.entries()) {
    if (text.length + section.length > COMMENT_LENGTH) {
      text += `\n${sections.length - index} more do not fit in a comment: run \`diff\` without \`--format\` to see them.\n`;
      break;
    }
    text += section;
  }
  return `${text}\n<!-- cdk8s-cloud-database diff: ${encodeURIComponent(options.title)} -->\n`;
}

export function asJson(report: Report): string {
  return `${JSON.stringify(report, (key, value) => (['decisive', 'follows'].includes(key) ? undefined : value), 2)}\n`;
}
