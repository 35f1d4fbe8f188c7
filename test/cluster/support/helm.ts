import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { loadAll, YAML11_SCHEMA } from 'js-yaml';
import { KubeObject } from '../../support';

/** What Crossplane has seen when it calls the function. */
export interface Observed {
  /** The composite resource, with the XRD's defaults filled in. */
  readonly composite: KubeObject;
  /** The composed objects that exist, by resource name. */
  readonly resources?: Record<string, KubeObject>;
  /** What providers have written to their connection Secrets, by the Secret's name. */
  readonly details?: Record<string, Record<string, string>>;
}

/** What function-go-templating would make of a template's output. */
export interface Rendered {
  /** The composed objects by resource name, without the function's annotations. */
  readonly resources: Record<string, KubeObject>;
  /** Whether each composed object is marked ready. */
  readonly readiness: Record<string, boolean>;
  /** The composite's own verdict, or else Crossplane's: every composed object is ready. */
  readonly ready: boolean;
  /** What the template puts in the composite's status. */
  readonly status: Record<string, any>;
  readonly conditions: Record<string, string>[];
}

const RESOURCE_NAME = 'gotemplating.fn.crossplane.io/composition-resource-name';
const READY = 'gotemplating.fn.crossplane.io/ready';

/** Each result is base64, so that Helm neither parses nor sorts the objects in it. */
const CHART_TEMPLATE = `{{- $results := list }}
{{- range .Values.calls }}
{{- $results = append $results (tpl ($.Files.Get .template) .request | b64enc) }}
{{- end }}
{{ toJson (dict "results" $results) }}
`;

/**
 * Renders each input with its Composition's inline template, all in one Helm process.
 *
 * Helm has the function's template engine and Sprig. A `fail` on any input rejects the whole call, with its message.
 */
export async function renderEach(inputs: readonly (Observed & { composition: KubeObject })[]): Promise<Rendered[]> {
  const chart = mkdtempSync(join(tmpdir(), 'composition-'));
  try {
    const compositions = [...new Set(inputs.map(({ composition }) => composition))];
    const calls = inputs.map((input) => ({
      template: `${compositions.indexOf(input.composition)}`,
      request: requestOf(input),
    }));
    compositions.forEach(({ spec }, index) =>
      writeFileSync(join(chart, `${index}`), spec.pipeline[0].input.inline.template),
    );
    mkdirSync(join(chart, 'templates'));
    writeFileSync(join(chart, 'Chart.yaml'), JSON.stringify({ apiVersion: 'v2', name: 'composition', version: '0.0.0' }));
    writeFileSync(join(chart, 'templates', 'results.yaml'), CHART_TEMPLATE);
    // Helm 4 drops a last line that has no line break, if its length is a multiple of 4,096.
    writeFileSync(join(chart, 'values.yaml'), `${JSON.stringify({ calls })}\n`);

    const env = { PATH: process.env.PATH, HOME: chart, GOGC: '400' };
    const { stdout } = await promisify(execFile)('helm', ['template', chart], { env, maxBuffer: Infinity });
    const { results } = JSON.parse(stdout.slice(stdout.indexOf('{')));
    return inputs.map(({ composite }, index) => interpret(Buffer.from(results[index], 'base64').toString(), composite));
  } finally {
    rmSync(chart, { recursive: true });
  }
}

/** `renderEach` for one Composition. */
export function renderAll(composition: KubeObject, inputs: readonly Observed[]): Promise<Rendered[]> {
  return renderEach(inputs.map((input) => ({ ...input, composition })));
}

/** `renderAll` for one input. */
export async function render(composition: KubeObject, input: Observed): Promise<Rendered> {
  return (await renderAll(composition, [input]))[0];
}

/** Protocol Buffers leave an empty map out, so `resources` is absent until something is composed. */
function requestOf({ composite, resources = {}, details = {} }: Observed): object {
  const wrapped = Object.entries(resources).map(([key, resource]) => {
    const own = details[resource.spec?.writeConnectionSecretToRef?.name];
    const connectionDetails = own && Object.fromEntries(Object.entries(own).map(([name, value]) => [name, btoa(value)]));
    return [key, { resource, connectionDetails }];
  });
  return {
    observed: { composite: { resource: composite }, ...(wrapped.length > 0 && { resources: Object.fromEntries(wrapped) }) },
  };
}

/** Throws where the function would give a fatal result, and on a repeated name, which it would silently overwrite. */
function interpret(output: string, composite: KubeObject): Rendered {
  const resources: Rendered['resources'] = {};
  const readiness: Rendered['readiness'] = {};
  const conditions: Rendered['conditions'] = [];
  const status = {};
  let verdict: string | undefined;

  for (const object of loadAll(output, { schema: YAML11_SCHEMA }).filter(Boolean) as KubeObject[]) {
    const annotations = object.metadata?.annotations ?? {};
    const { [RESOURCE_NAME]: key, [READY]: ready, ...others } = annotations;
    if (Object.values(annotations).some((value) => typeof value !== 'string')) {
      throw new Error(`a ${object.kind} has an annotation that is no string: ${JSON.stringify(annotations)}`);
    }
    if (![undefined, 'True', 'False', 'Unspecified'].includes(ready)) {
      throw new Error(`a ${object.kind} has the readiness "${ready}"`);
    }

    if (object.kind === 'ClaimConditions') {
      conditions.push(...object.conditions);
    } else if (object.apiVersion === composite.apiVersion && object.kind === composite.kind && key === undefined) {
      Object.assign(status, object.status);
      verdict = ready ?? verdict;
    } else if (key === undefined || key in resources) {
      throw new Error(`a ${object.kind} has a missing or repeated resource name: ${key}`);
    } else {
      const { annotations: _, ...metadata } = object.metadata;
      resources[key] = {
        ...object,
        metadata: Object.keys(others).length > 0 ? { ...metadata, annotations: others } : metadata,
      };
      readiness[key] = ready === 'True';
    }
  }
  const reserved = conditions.find(({ type }) => ['Ready', 'Synced', 'Healthy'].includes(type));
  if (reserved) {
    throw new Error(`the condition ${reserved.type} is reserved for Crossplane`);
  }
  const ready = verdict === 'True' || (verdict !== 'False' && Object.values(readiness).every(Boolean));
  return { resources, readiness, ready, status, conditions };
}
