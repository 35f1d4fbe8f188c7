import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fails, Finding, Group, GROUPS, Report } from './finding';
import { WAIVE } from './options';
import { printable, PACKAGE } from '../command';

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

function sentence({ field, value, reason }: Finding): string {
  return `${field} is ${value}: ${reason}`;
}

function text({ checked, skipped, findings }: Report, failOn: Group): string {
  const open = findings.filter(({ waived }) => !waived);
  const blocks = open.map((finding) => {
    const { file, line, group, object, id, fix } = finding;
    return [`${file}:${line}: ${group}: ${object} [${id}]`, `  ${sentence(finding)}`, `  fix: ${fix}`, ''];
  });
  const counts = [
    ...Object.keys(GROUPS).map((group) => [open.filter((finding) => finding.group === group).length, group] as const),
    [findings.length - open.length, 'waived'] as const,
  ].filter(([count]) => count > 0).map((parts) => parts.join(' '));
  const others = skipped > 0 ? ` and skipped ${skipped} of other kinds` : '';
  const summary = [
    `Checked ${counted(checked, 'object')}${others}: ${counts.join(', ') || 'no findings'}.`,
    ...(open.length > 0 ? [`To accept a finding, list its id in the object's annotation ${WAIVE}.`] : []),
    ...(open.length > 0 && !open.some((finding) => fails(finding, failOn))
      ? ['These findings do not fail the check. To make them fail it, add --fail-on unsafe.']
      : []),
  ];
  return [...blocks.flat(), ...summary].map((line) => `${printable(line)}\n`).join('');
}

/** Code scanning wants a path from the repository's root, which is where CI runs a command. */
function uriOf(file: string): string {
  const path = relative(process.cwd(), file);
  return path.startsWith('..') || isAbsolute(path) ? pathToFileURL(file).href : path.split(sep).map(encodeURIComponent).join('/');
}

/**
 * Waived findings are left out, since GitHub raises an alert even for a result that is marked as suppressed.
 *
 * @see https://github.com/github/codeql-action/issues/1230
 * @see https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html
 */
function sarif({ findings }: Report, failOn: Group): object {
  const { name, version } = PACKAGE;
  const open = findings.filter(({ waived }) => !waived);
  const rules = [...new Map(open.map(({ id, group }) => [id, group]))].map(([id, group]) => ({
    id,
    shortDescription: { text: `${id}: ${GROUPS[group].toLowerCase()}` },
    help: { text: `To accept it, list ${id} in the object's annotation ${WAIVE}.` },
  }));
  const results = open.map((finding) => ({
    ruleId: finding.id,
    level: fails(finding, failOn) ? 'error' : 'warning',
    // Braces in a message are doubled, or they would be taken for placeholders.
    message: { text: `${finding.object}: ${sentence(finding)}. Fix: ${finding.fix}.`.replace(/[{}]/g, '$&$&') },
    locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(finding.file) }, region: { startLine: finding.line } } }],
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name, version, rules } }, results }],
  };
}

function json(value: object): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

export const FORMATS = {
  text,
  json: (report: Report) => json(report),
  sarif: (report: Report, failOn: Group) => json(sarif(report, failOn)),
};
