/** What the schemas of all claims share. */
import { NAME } from '../util/names';

export interface ValidationRule {
  readonly rule: string;
  readonly message: string;
}

export const NAME_RULE: ValidationRule = {
  rule: `self.metadata.name.matches(${JSON.stringify(NAME.pattern.source)})`,
  message: `metadata.name cannot be used in the cloud: ${NAME.fix}`,
};

/** The status that `reportLines` writes, with these further texts and their descriptions. */
export function statusSchema(texts: Readonly<Record<string, string>>, others?: object): object {
  const all = { state: 'ready, waiting or failed.', message: "What it waits for, or the cloud's error.", ...texts };
  return {
    type: 'object',
    properties: {
      ...others,
      ...Object.fromEntries(Object.entries(all).map(([name, description]) => [name, { type: 'string', description }])),
      observedGeneration: { type: 'integer', description: 'The generation of the claim that this status describes.' },
    },
  };
}

interface Column {
  readonly name: string;
  readonly type: string;
  readonly jsonPath: string;
  readonly priority: number;
}

/** The columns of `kubectl get`: these fields of the spec, the state and, with `-o wide`, the message. */
export function printerColumns(...fields: string[]): Column[] {
  return [...fields.map((field) => ['spec', field]), ['status', 'state'], ['status', 'message']].map(([parent, field]) => ({
    name: field.toUpperCase(),
    type: 'string',
    jsonPath: `.${parent}.${field}`,
    priority: field === 'message' ? 1 : 0,
  }));
}
