/** Takes a Composition's template apart, far enough to see what it composes. Nothing is run. */
import { textAt } from '../../health/evaluate';
import { annotation } from '../../health/rule';
import { Manifest } from '../../plan/metadata';
import { InputError } from '../command';
import { parseDocuments } from '../input/documents';
import { manifestsIn } from '../input/manifests';

const KEY_NAME = 'gotemplating.fn.crossplane.io/composition-resource-name';
const TEXT = /"(?:[^"\\]|\\.)*"/g;

/** An object that claims of some variants get, with `<name>` wherever the template puts `$name`. */
export interface Composed {
  readonly key: string;
  /** Each an engine and a removal policy: `mysql/retain`. A template without variants has the one `any`. */
  readonly variants: readonly string[];
  readonly manifest: Manifest;
}

export interface Outline {
  readonly composed: readonly Composed[];
  /** The expression with which each variable is declared ahead of all blocks. */
  readonly variables: ReadonlyMap<string, string>;
}

function withPlaceholders(line: string): string {
  return line.replace(/\{\{ toJson (.*) \}\}$/, (_, expression: string) => {
    const parts = expression.match(new RegExp(`${TEXT.source}|\\$\\w+`, 'g')) ?? [];
    return `"${parts.map((part) => (part.startsWith('$') ? `<${part.slice(1)}>` : part.slice(1, -1))).join('')}"`;
  });
}

function variantsIn(blocks: readonly string[]): string[] {
  return (blocks.find((block) => block.startsWith('if has $variant '))?.match(TEXT) ?? ['"any"']).map((text) =>
    text.slice(1, -1),
  );
}

/** Undefined for a template that is not of our making. */
export function outlineOf(template: string): Outline | undefined {
  const documents: { variants: string[]; lines: string[] }[] = [];
  const variables = new Map<string, string>();
  const blocks: string[] = [];
  for (const line of template.split('\n')) {
    const [, action = ''] = /^\{\{- (.*) \}\}$/.exec(line) ?? [];
    const [, variable, expression] = /^\$(\w+) := (.*)/.exec(action) ?? [];
    if (/^(if|range|with) /.test(action)) {
      blocks.push(action);
    } else if (action === 'end') {
      blocks.pop();
    } else if (variable && blocks.length === 0 && !variables.has(variable)) {
      variables.set(variable, expression);
    } else if (line === '---') {
      documents.push({ variants: variantsIn(blocks), lines: [] });
    } else if (action === '') {
      documents.at(-1)?.lines.push(withPlaceholders(line));
    }
  }

  try {
    const composed = documents
      .filter(({ lines }) => lines.some((line) => line.includes(KEY_NAME)))
      .flatMap(({ variants, lines }) => {
        const objects = manifestsIn(parseDocuments({ name: 'the template', text: lines.join('\n') }));
        return objects.map(({ manifest }) => ({ key: textAt(manifest, annotation(KEY_NAME)), variants, manifest }));
      });
    return composed.length > 0 ? { composed, variables } : undefined;
  } catch (error) {
    if (error instanceof InputError) {
      return undefined;
    }
    throw error;
  }
}

/** The variables from which these objects take their values, directly or through others. */
export function variablesBehind(manifests: readonly Manifest[], { variables }: Outline): Set<string> {
  const used = new Set([...JSON.stringify(manifests).matchAll(/<(\w+)>/g)].map(([, name]) => name));
  for (const name of used) {
    [...(variables.get(name) ?? '').matchAll(/\$(\w+)/g)].forEach(([, inner]) => used.add(inner));
  }
  return used;
}
