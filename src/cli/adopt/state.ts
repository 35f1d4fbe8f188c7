import { Resource } from './resource';
import { InputError, Io } from '../command';
import { parseDocuments } from '../input/documents';
import { readText } from '../input/files';
import { isRecord } from '../../util/fields';
import { Path, textAt, valueAt } from '../../util/paths';

const WANTED = 'give a state file, or the output of "terraform show -json"';

/** An address goes into `removed` blocks as code, so it must be nothing else. */
const BLOCK = /^(module\.[\p{L}_][\p{L}\p{N}_-]*\.)*(data\.)?[\w-]+\.[\p{L}_][\p{L}\p{N}_-]*$/u;

function listAt(value: unknown, key: string, place: string): unknown[] {
  const list = valueAt(value, [key]) ?? [];
  if (!Array.isArray(list)) {
    throw new InputError(`${place}: not Terraform state: "${key}" is not a list; ${WANTED}`);
  }
  return list;
}

/** `show -json` mirrors the attributes, with `true` for each that is sensitive. */
function markedPaths(marks: unknown, at: Path = []): Path[] {
  if (typeof marks === 'object' && marks !== null) {
    return Object.entries(marks).flatMap(([key, child]) => markedPaths(child, [...at, key]));
  }
  return marks === true ? [at] : [];
}

function shownResources(module: unknown, place: string): Resource[] {
  const current = listAt(module, 'resources', place).filter((resource) => valueAt(resource, ['deposed_key']) === undefined);
  const own = current.map((resource) => {
    const [address, type, mode] = ['address', 'type', 'mode'].map((key) => textAt(resource, [key]));
    return new Resource(
      address,
      type,
      mode === 'managed',
      valueAt(resource, ['values']),
      markedPaths(valueAt(resource, ['sensitive_values'])),
    );
  });
  return [...own, ...listAt(module, 'child_modules', place).flatMap((child) => shownResources(child, place))];
}

/** A state file spells a path as steps: an attribute's name, or a typed index. */
function storedPath(steps: unknown): Path {
  return [steps].flat().map((step) => String(valueAt(step, ['value', 'value']) ?? valueAt(step, ['value'])));
}

function storedResources(state: unknown, place: string): Resource[] {
  return listAt(state, 'resources', place).flatMap((resource) => {
    const [module, mode, type, name] = ['module', 'mode', 'type', 'name'].map((key) => textAt(resource, [key]));
    const block = [...(module ? [module] : []), ...(mode === 'data' ? [mode] : []), type, name].join('.');
    const current = listAt(resource, 'instances', place).filter((instance) => valueAt(instance, ['deposed']) === undefined);
    return current.map((instance) => {
      const key = valueAt(instance, ['index_key']);
      // In HCL a doubled sign keeps `${` and `%{` text.
      const address = key === undefined ? block : `${block}[${JSON.stringify(key).replace(/[$%](?=\{)/g, '$&$&')}]`;
      const sensitive = listAt(instance, 'sensitive_attributes', place).map(storedPath);
      return new Resource(address, type, mode === 'managed', valueAt(instance, ['attributes']), sensitive);
    });
  });
}

function resourcesIn(state: unknown, place: string): Resource[] {
  const refuse = (what: string): never => {
    throw new InputError(`${place}: ${what}`);
  };
  if (!isRecord(state)) {
    return refuse(`not Terraform state; ${WANTED}`);
  }
  if ('encrypted_data' in state) {
    return refuse('the state is encrypted; give the output of "tofu show -json"');
  }
  if ('planned_values' in state) {
    return refuse('this is a plan, not state; run "terraform show -json" without a plan file');
  }
  if ('format_version' in state) {
    return shownResources(valueAt(state, ['values', 'root_module']), place);
  }
  if (state.version === 4) {
    return storedResources(state, place);
  }
  return refuse(
    'modules' in state || 'backend' in state
      ? 'this is a backend\'s configuration, or state from before Terraform 0.12; give the output of "terraform state pull"'
      : `not Terraform state; ${WANTED}`,
  );
}

/** The resources and data sources in a state file or in the output of `show -json`. */
export async function readState(path: string, io: Io): Promise<Resource[]> {
  const file = await readText(path, io);
  const [document, second] = parseDocuments(file);
  if (!document || second) {
    throw new InputError(`${second ? `${second.place}: a second document` : `${file.name}: empty`}; ${WANTED}`);
  }
  const resources = resourcesIn(document.value, document.place);
  if (resources.some(({ block }) => !BLOCK.test(block))) {
    throw new InputError(`${document.place}: not Terraform state: a resource has no valid address; ${WANTED}`);
  }
  return resources;
}
