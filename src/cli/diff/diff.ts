import { existsSync } from 'node:fs';
import { readApprovals } from './approvals';
import { compare, Comparison } from './compare';
import { environmentsIn, holdsEnvironments, inEnvironment } from './environments';
import { Finding } from './finding';
import { oneForEachDecision } from './fold';
import { asJson, asMarkdown, asText } from './formats';
import { DiffOptions } from './options';
import { judge } from './report';
import { compareTemplates, isBootstrapTemplate } from '../bootstrap/compare';
import { Exit, InputError, Io, printable } from '../command';
import { describeAny } from '../input/describe';
import { Document, ParseCache, readDocuments } from '../input/documents';
import { inputName } from '../input/files';
import { manifestsIn } from '../input/manifests';

const FORMATS = { text: asText, markdown: asMarkdown, json: asJson };

const NO_OLD =
  'no Kubernetes objects, so there is nothing to compare with; check that synthesis wrote to this path, ' +
  'or add --first-deployment';
const NO_NEW = 'no Kubernetes objects, and deploying it would remove everything; check that synthesis wrote to this path';

function compareBootstraps(before: readonly Document[], after: readonly Document[]): Comparison {
  try {
    const [old, current] = [before, after].map((side) => (side.length === 1 ? side[0].value : undefined));
    const findings = compareTemplates(old, current).map(({ severity, resource, change, message }): Finding => {
      return { id: `${resource}:${change}`, severity: severity === 'safe' ? 'note' : 'danger', object: resource, message };
    });
    return { findings, others: [], capacity: [] };
  } catch (error) {
    throw new InputError(`${[before, after].map((side) => side[0].place).join(' and ')}: ${(error as Error).message}`);
  }
}

/**
 * A side without a path is known to be empty.
 *
 * @param maySplit whether to compare by environment if the old side holds several
 */
async function compareInputs(
  paths: readonly (string | undefined)[], isFirst: boolean, io: Io, maySplit = false,
): Promise<Comparison> {
  const cache: ParseCache = new Map();
  const documents: Document[][] = [];
  for (const path of paths) {
    documents.push(path === undefined ? [] : await readDocuments(path, io, cache));
  }
  if (documents.every((side) => side.length > 0) && documents.some(([first]) => isBootstrapTemplate(first.value))) {
    return compareBootstraps(documents[0], documents[1]);
  }
  const [before, after] = documents.map((side, index) => {
    const [objects, path] = [manifestsIn(side), paths[index]];
    if (objects.length === 0 && path !== undefined && !(index === 0 && isFirst)) {
      throw new InputError(`${inputName(path)}: ${index === 0 ? NO_OLD : NO_NEW}`);
    }
    return describeAny(objects);
  });
  if (maySplit && paths[0] !== undefined && holdsEnvironments(paths[0], before)) {
    return compareEnvironments(paths[0], paths[1]!, isFirst, io);
  }
  const comparison = compare(before, after);
  return { ...comparison, findings: oneForEachDecision(comparison.findings) };
}

async function compareEnvironments(before: string, after: string, isFirst: boolean, io: Io): Promise<Comparison> {
  const [old, current] = [await environmentsIn(before, isFirst), await environmentsIn(after, false)];
  if (current.size === 0) {
    throw new InputError(`${after}: ${NO_NEW}`);
  }
  const comparisons: Comparison[] = [];
  for (const name of [...new Set([...old.keys(), ...current.keys()])].sort()) {
    if (!old.has(name) && !isFirst) {
      throw new InputError(`${before}: no environment ${name}; check that synthesis wrote it, or add --first-deployment`);
    }
    comparisons.push(inEnvironment(name, await compareInputs([old.get(name), current.get(name)], isFirst, io)));
  }
  return {
    findings: comparisons.flatMap(({ findings }) => findings),
    others: comparisons.flatMap(({ others }) => others),
    capacity: comparisons.flatMap(({ capacity }) => capacity),
  };
}

export async function diff(before: string, after: string, options: DiffOptions, io: Io): Promise<Exit> {
  const { firstDeployment = false, allowFile = [] } = options;
  if ([before, after, ...allowFile].filter((path) => path === '-').length > 1) {
    throw new InputError('only one of OLD, NEW and --allow-file can be standard input');
  }
  const approvals = await readApprovals(options, io);
  const isMissing = firstDeployment && before !== '-' && !existsSync(before);
  const comparison = await (options.environments
    ? compareEnvironments(before, after, firstDeployment, io)
    : compareInputs([isMissing ? undefined : before, after], firstDeployment, io, true));
  const report = judge(comparison, new Set(approvals.keys()), options.failOn, options.verbose);
  io.stdout.write(FORMATS[options.format](report, options));

  const used = new Set(
    report.findings.filter(({ allowed }) => allowed).flatMap(({ id, includes = [] }) => [id, ...includes.map((part) => part.id)]),
  );
  for (const [id, place] of [...approvals].filter(([candidate]) => !used.has(candidate))) {
    io.stderr.write(
      `${printable(`warning: ${place} ${id} matches no dangerous change; remove it, or it will accept such a change later`)}\n`,
    );
  }
  return report.failed || (options.strict && report.verdict !== 'unchanged') ? Exit.FINDING : Exit.FINE;
}
