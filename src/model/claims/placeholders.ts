/** No text of a user's can hold it: the plan refuses control characters. */
export const MARK = '\u0000';

export const OPTIONAL = '?';

/** A stand-in for the template's variable of this name, typed as the value that it stands for. */
export function placeholder<Value = string>(variable: string): Value {
  return `${MARK}${variable}${MARK}` as Value;
}

/** As `placeholder`, but its field is left out while the variable is zero or empty. */
export function optionalPlaceholder<Value>(variable: string): Value {
  return placeholder(variable + OPTIONAL);
}

export const NO_TOKENS_IN_TEMPLATES = 'a platform writes its values into the text of a template, where tokens are not resolved';
