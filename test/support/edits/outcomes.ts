import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BackendName } from './settings';
import { compare } from '../../../src/cli/diff/compare';
import { oneForEachDecision } from '../../../src/cli/diff/fold';
import { judge } from '../../../src/cli/diff/report';
import { describeAny } from '../../../src/cli/input/describe';
import { Manifest } from '../../../src/util/manifest';

/** Each workaround, and the words in which `diff` names it. */
export const WORKAROUNDS = {
  'keep it': /keep the old value|keep it at|keep at least one/,
  'without replicas': /deploy with readReplicas: 0 .*then deploy the upgrade/,
  '8.0 first': /deploy 8\.0 first/,
  'full version first': /a full version first/,
  'old subnets too': /list the old subnets beside the new ones/,
  ignoreFieldDrift: /remove ignoreFieldDrift: false/,
  'live size': /set storage to (at least )?the live size/,
  'AWS CLI': /run `aws rds (modify|reset)-db-/,
};

export type Workaround = keyof typeof WORKAROUNDS;

/** What each edit needs. One that converges by itself needs nothing. */
export type Outcomes = Record<string, Workaround[]>;

export const outcomesFile = (backend: BackendName) => join(__dirname, '../../fixtures/edits', `${backend}.json`);

export function outcomesOn(backend: BackendName): Outcomes {
  return JSON.parse(readFileSync(outcomesFile(backend), 'utf8'));
}

export interface Verdict {
  /** Whether it exits 1. */
  readonly stops: boolean;
  /** The messages of its dangers. */
  readonly dangers: string[];
  readonly workarounds: Workaround[];
}

const described = (manifests: Manifest[]) => describeAny(manifests.map((manifest) => ({ manifest, place: 'the output' })));

/** What `diff` says of going from one output to another. */
export function verdictOn(before: Manifest[], after: Manifest[]): Verdict {
  const { findings, others } = compare(described(before), described(after));
  const report = judge({ findings: oneForEachDecision(findings), others }, new Set(), 'unknown');
  const dangers = report.findings.flatMap(({ severity, message }) => (severity === 'danger' ? [message] : []));
  const named = Object.entries(WORKAROUNDS).filter(([, words]) => dangers.some((message) => words.test(message)));
  return { stops: report.failed, dangers, workarounds: named.map(([name]) => name as Workaround) };
}
