/** A platform on kro: one ResourceGraphDefinition holds the claim's schema and the templates of every offering. */
import { changedTemplateFindings, templateFindings } from './composition';
import { defaultOfferingFindings, identityFindings, orQuiet, schemaFindings } from './definition';
import { imageFindings } from '../jobs';
import { Edit } from '../../edit';
import { ChangeFinding, judging } from '../../finding';
import { DiffRule } from '../../rule';
import { typeOf } from '../../../input/objects';
import { CURRENT_API, offeringLabel } from '../../../../claims/api';
import { GRAPH, SHARED_ID_PREFIX } from '../../../../claims/kro/names';
import { Manifest } from '../../../../util/manifest';
import { path, Path, textAt, under, valueAt, valuesAt } from '../../../../util/paths';

export const GRAPH_TYPE = typeOf(GRAPH);
const TEMPLATES = path('spec.resources');

const FIELDS = path('spec.schema.spec');
const TYPES = path('spec.schema.types');

/** The claim's field that selects an offering. */
const [SELECTOR_FIELD] = path('crossplane.compositionSelector');

function isOurGraph(manifest: Manifest): boolean {
  return typeOf(manifest) === GRAPH_TYPE && textAt(manifest, path('spec.schema.kind')) === CURRENT_API.claim.kind;
}

/** The markers of a field in kro's schema language: `integer | minimum=20 description="..."`. */
function markersOf(field: string): Record<string, unknown> {
  const markers = [...field.matchAll(/(\w+)=(?:"((?:[^"\\]|\\.)*)"|(\S+))/g)];
  return Object.fromEntries(
    markers.map(([, key, text, word]) => [key, text ?? (Number.isNaN(Number(word)) ? word : Number(word))]),
  );
}

/** The fields of the claim, or of one of its types, as an XRD would state them, without the choice of an offering. */
function schemaOf(graph: Manifest, at: Path): object {
  const fields = Object.entries(valueAt(graph, at) ?? {}).filter(([name]) => name !== SELECTOR_FIELD);
  const properties = fields.map(([name, field]): [string, Record<string, unknown>] => {
    const text = typeof field === 'string' ? field : JSON.stringify(field);
    const { enum: members, required, ...markers } = markersOf(text);
    return [name, { type: text.split('|')[0].trim(), ...markers, enum: members && String(members).split(',') }];
  });
  const required = fields.filter(([, field]) => markersOf(String(field)).required === 'true').map(([name]) => name);
  return { required, properties: Object.fromEntries(properties) };
}

export function defaultOfferingOf(graph: Manifest): string | undefined {
  const label = offeringLabel(textAt(graph, path('spec.schema.group')));
  const name = markersOf(textAt(graph, [...FIELDS, 'crossplane', 'compositionSelector', 'matchLabels', label])).default;
  return name === undefined ? undefined : String(name);
}

/** What a changed schema does to the claims that exist. */
function graphFindings(edit: Edit): ChangeFinding[] {
  const types = Object.keys(valueAt(edit.before, TYPES) ?? {}).map((name) => [...TYPES, name]);
  const findings = [
    ...defaultOfferingFindings(defaultOfferingOf(edit.before), defaultOfferingOf(edit.after)),
    ...[FIELDS, ...types].flatMap((at) => schemaFindings(schemaOf(edit.before, at), schemaOf(edit.after, at), at.slice(-1))),
  ];
  const fields = under('spec.schema', 'spec', 'types', 'status', 'additionalPrinterColumns');
  const quiet = "the schema or the claims' status changes, and the schema still accepts every value that it accepted before";
  return [
    ...identityFindings(edit, 'spec.schema', ['group', 'apiVersion', 'kind', 'scope']),
    ...(fields.some((field) => edit.changed(field)) ? judging(orQuiet(findings, edit, quiet), ...fields) : []),
  ];
}

/** The users Job is shared by all offerings, so it is in none of their outlines. Its stock image is an expression. */
function usersJobFindings({ before, after }: Edit): ChangeFinding[] {
  const [old, current] = [before, after].map((graph) => valuesAt(graph, TEMPLATES)
    .filter((resource) => textAt(resource, ['id']).startsWith(SHARED_ID_PREFIX))
    .map((resource) => valueAt(resource, ['template']) as Manifest | undefined)
    .find((template) => template?.kind === 'Job'));
  const isStock = valuesAt(current, path('spec.template.spec.initContainers.image')).some((image) => `${image}`.startsWith('${'));
  return old && current && !isStock ? imageFindings(old, current) : [];
}

export const graphs: DiffRule = {
  owns: isOurGraph,
  edited: (edit) =>
    [edit.before, edit.after].some(isOurGraph)
      ? [...graphFindings(edit), ...usersJobFindings(edit), ...templateFindings(edit, TEMPLATES)]
      : [],
  overall: (context) => changedTemplateFindings(GRAPH_TYPE, TEMPLATES, context),
};
