import { styleText } from 'node:util';
import { Entry, ObjectStatus, TreeNode } from './report';
import { State } from '../../health/rule';
import { Io, Output } from '../command';

const COLOURS = { ready: 'green', waiting: 'yellow', failed: 'red' } as const;

export type Paint = (state: State, text: string) => string;

/** Colours only a terminal, and honours `NO_COLOR`. */
export function painterFor(output: Output, env: Io['env']): Paint {
  const plain = !output.isTTY || Boolean(env.NO_COLOR) || env.TERM === 'dumb';
  return (state, text) => (plain ? text : styleText(COLOURS[state], text, { validateStream: false }));
}

/** A controller's words on one line, with nothing that a terminal would obey. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function headingOf({ type, claim, namespace, name }: Entry): string {
  return `${type}${claim ? ' claim' : ''} ${namespace}/${name}`;
}

function nameOf(object: ObjectStatus, entry: Entry): string {
  return `${object.kind} ${object.namespace === entry.namespace ? '' : `${object.namespace}/`}${oneLine(object.name)}`;
}

/** The verdict and its cause, on one line. */
export function headline(entry: Entry, paint: Paint): string {
  const cause = entry.cause ? ` - ${nameOf(entry.cause, entry)}: ${oneLine(entry.cause.message)}` : '';
  return `${headingOf(entry)}: ${paint(entry.state, entry.state)}${cause}`;
}

function rowsOf(nodes: readonly TreeNode[], indent: string): { branch: string; node: TreeNode }[] {
  return nodes.flatMap((node, index) => {
    const isLast = index === nodes.length - 1;
    return [{ branch: indent + (isLast ? '└─ ' : '├─ '), node }, ...rowsOf(node.children, indent + (isLast ? '   ' : '│  '))];
  });
}

export function asTree(entry: Entry, paint: Paint): string {
  const rows = rowsOf(entry.objects, '').map(({ branch, node }) => ({ label: branch + nameOf(node, entry), node }));
  const width = Math.max(...rows.map(({ label }) => label.length));
  const lines = rows.map(({ label, node: { state, message } }) => {
    return `${label.padEnd(width)}  ${paint(state, state.padEnd('waiting'.length))}  ${oneLine(message)}`;
  });
  return [headline(entry, paint), ...lines, ''].join('\n');
}
