/** A copy without the fields that are undefined. The generated classes in imports/ call it. */
export function withoutUndefined(fields: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const defined: Record<string, unknown> = {};
  for (const key in fields) {
    if (fields[key] !== undefined) {
      defined[key] = fields[key];
    }
  }
  return defined;
}
