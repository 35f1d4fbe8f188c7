import { Comparison, Other } from './compare';
import { Finding, SEVERITIES, Severity } from './finding';
import { printable } from '../command';
import { groupBy } from '../input/objects';

/** A comparison after `--allow`. */
export interface Report {
  /** `unchanged` admits new writer Jobs, which any release may rename. */
  readonly verdict: 'unchanged' | 'harmless' | 'danger';
  readonly findings: readonly (Finding & { readonly allowed: boolean })[];
  readonly others: readonly Other[];
}

/** The findings that share an id. */
interface Change {
  readonly id: string;
  readonly label: Severity | 'allowed';
  readonly findings: readonly Finding[];
}

const ORDER: readonly Change['label'][] = ['danger', 'allowed', 'downtime', 'note'];

/** GitHub refuses a comment of more than 65,536 characters. */
const COMMENT_LENGTH = 60_000;

export function judge({ findings, others }: Comparison, allowed: ReadonlySet<string>): Report {
  const judged = SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity)).map(
    (finding) => ({ ...finding, allowed: finding.severity === 'danger' && allowed.has(finding.id) }),
  );
  const dangerous = judged.some((finding) => finding.severity === 'danger' && !finding.allowed);
  const changed = others.length > 0 || findings.some(({ id }) => !id.endsWith(':writer'));
  return { verdict: dangerous ? 'danger' : changed ? 'harmless' : 'unchanged', findings: judged, others };
}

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

function summaryOf({ verdict, others }: Report, changes: readonly Change[]): string {
  if (verdict === 'unchanged') {
    return 'No changes in the cloud.';
  }
  const [dangers, allowed, downtimes, notes] = ORDER.map(
    (label) => changes.filter((change) => change.label === label).length,
  );
  return `${[
    ...(dangers > 0 ? count(dangers, 'dangerous change') : [allowed > 0 ? 'No danger left' : 'No danger']),
    ...count(allowed, 'allowed', 'allowed'),
    ...count(downtimes, 'with downtime', 'with downtime'),
    ...count(notes, 'note'),
    ...count(others.length, 'change to an unrelated object', 'changes to unrelated objects'),
  ].join(', ')}.`;
}

function shellWord(word: string): string {
  return /^[\w/.:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function lineOf({ id, object, message }: Finding): string {
  return id.startsWith(`${object}:`) ? message : `${object}: ${message}`;
}

export function asText(report: Report): string {
  const changes = changesOf(report);
  const lines = changes.flatMap(({ id, label, findings }) => [
    `${label.toUpperCase().padEnd(9)} ${id}`,
    ...findings.map((finding) => `  ${lineOf(finding)}`),
    ...(label === 'danger' ? [`  If you mean it: --allow ${shellWord(id)}`] : []),
    '',
  ]);
  return `${[...lines, summaryOf(report, changes)].map(printable).join('\n')}\n`;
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

export function asMarkdown(report: Report): string {
  const changes = changesOf(report);
  let text = `### Databases: ${summaryOf(report, changes).replace(/^N/, 'n').slice(0, -1)}\n`;
  for (const [index, { id, label, findings }] of changes.entries()) {
    const section = [
      '',
      `**${label[0].toUpperCase()}${label.slice(1)}** ${code(id)}`,
      ...findings.map((finding) => `- ${escaped(lineOf(finding))}`),
      ...(label === 'danger' ? [`- If you mean it: ${code(`--allow ${shellWord(id)}`)}`] : []),
      '',
    ].join('\n');
    if (text.length + section.length > COMMENT_LENGTH) {
      return `${text}\n${changes.length - index} more do not fit in a comment: run \`diff\` without \`--format\` to see them.\n`;
    }
    text += section;
  }
  return text;
}

export function asJson(report: Report): string {
  return `${JSON.stringify(report, undefined, 2)}\n`;
}
