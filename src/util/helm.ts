/** What `cdk8s synth --format helm` needs of our objects. Any other output is left as it is. */
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ApiObject, App, JsonPatch } from 'cdk8s';
import { IConstruct } from 'constructs';
import { isRecord } from './fields';
import { HELM_BRACES, KEEP_ANNOTATIONS, Manifest, StringMap } from './manifest';
import { Slot } from './slot';

/** Helm leaves such an object when it is removed from the chart, and on `helm uninstall`. */
export const HELM_KEEP: StringMap = { 'helm.sh/resource-policy': 'keep' };

/** Empty where the app writes no chart. */
const CHART_FOLDER = new Slot<string>('helm-chart');
const IS_OURS = new Slot<true>('helm-ours');
const EDITS = new Slot<{ readonly render: () => Manifest; readonly edits: Map<string, Edit> }>('helm-edits');

type Edit = (manifest: Manifest) => Manifest;

/** cdk8s tells a program nothing of the format. It writes `Chart.yaml` first, and has the program write to `templates`. */
function chartFolder({ node: { root } }: IConstruct): string {
  return CHART_FOLDER.ensure(root, () => {
    const folder = /^(.*[\\/])templates([\\/]|$)/.exec(resolve((root as Partial<App>).outdir ?? ''))?.[1];
    return folder !== undefined && existsSync(join(folder, 'Chart.yaml')) ? folder : '';
  });
}

export function writesHelmChart(construct: IConstruct): boolean {
  return chartFolder(construct) !== '';
}

/** For a validation plugin such as ours, cdk8s writes a file among the templates that Helm would take for an object. */
function ignoreConstructMetadata(construct: IConstruct): void {
  const file = join(chartFolder(construct), '.helmignore');
  if (!existsSync(file)) {
    writeFileSync(file, 'construct-metadata.json\n');
  }
}

/** Edits an object's finished manifest, after its hash and checksum. A later edit of the same name replaces the earlier. */
export function editForHelm(object: ApiObject, name: string, edit: Edit): void {
  EDITS.ensure(object, () => {
    const edits = new Map<string, Edit>();
    const render = object.toJson.bind(object) as () => Manifest;
    object.toJson = (): Manifest => [...edits.values()].reduce((manifest, each) => each(manifest), render());
    return { render, edits };
  }).edits.set(name, edit);
}

/** An object's manifest without the edits of `editForHelm`. */
export function uneditedManifest(object: ApiObject): Manifest {
  return EDITS.get(object)?.render() ?? (object.toJson() as Manifest);
}

/** Adds annotations. One that the program has set stays. */
export function withAnnotations(manifest: Manifest, annotations: StringMap): Manifest {
  return { ...manifest, metadata: { ...manifest.metadata, annotations: { ...annotations, ...manifest.metadata.annotations } } };
}

function escaped(value: unknown, isTemplate: (text: string) => boolean): unknown {
  if (typeof value === 'string') {
    return value.includes('{{') && !isTemplate(value) ? value.replaceAll('{{', HELM_BRACES) : value;
  }
  if (Array.isArray(value)) {
    return value.map((item) => escaped(item, isTemplate));
  }
  return isRecord(value)
    ? Object.fromEntries(Object.entries(value).map((entry) => entry.map((part) => escaped(part, isTemplate))))
    : value;
}

/** Braces in a label or in a JSON patch are the program's own template, such as `{{ .Values.team }}`. */
function forHelm(object: ApiObject, manifest: Manifest): Manifest {
  const { labels, annotations } = manifest.metadata;
  const { patches } = object as unknown as { patches: JsonPatch[] };
  const templates = JSON.stringify([labels, patches.map((patch) => patch._toJson())]);
  const text = escaped(manifest, (each) => templates.includes(JSON.stringify(each))) as Manifest;
  const isKept = Object.entries(KEEP_ANNOTATIONS).every(([key, value]) => annotations?.[key]?.includes(value));
  return isKept ? withAnnotations(text, HELM_KEEP) : text;
}

/** Whether the object is a part of a construct that `adaptToHelm` was given. */
export function isOurs({ node }: IConstruct): boolean {
  return node.scopes.some((scope) => IS_OURS.get(scope));
}

/** Has Helm keep those of a construct's objects that Argo CD and Flux keep, and take their braces as text. */
export function adaptToHelm(construct: IConstruct): void {
  if (!writesHelmChart(construct) || isOurs(construct)) {
    return;
  }
  IS_OURS.set(construct, true);
  construct.node.addValidation({
    validate() {
      ignoreConstructMetadata(construct);
      for (const object of construct.node.findAll().filter(ApiObject.isApiObject)) {
        editForHelm(object, 'ours', (manifest) => forHelm(object, manifest));
      }
      return [];
    },
  });
}
