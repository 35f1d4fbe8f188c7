/** The longest value that an error repeats in full. */
const SHOWN_LENGTH = 80;

/** A value as an error shows it. Objects are not spelled out, since one could hold a password. */
export function show(value: unknown): string {
  if (value === undefined) {
    return 'missing';
  }
  if (typeof value === 'string') {
    return JSON.stringify(value.length > SHOWN_LENGTH ? `${value.slice(0, SHOWN_LENGTH)}...` : value);
  }
  if (Array.isArray(value)) {
    return value.length === 0
      ? 'empty'
      : `[${value
        .slice(0, 8)
        .map((item) => (Array.isArray(item) ? '[...]' : show(item)))
        .join(', ')}]`;
  }
  if (typeof value === 'function') {
    return 'a function';
  }
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** `did you mean "x"? ` where a known word is a slip of the fingers away, or else nothing. */
export function suggestion(word: string, known: readonly string[]): string {
  const { closest, distance } = require('fastest-levenshtein') as typeof import('fastest-levenshtein');
  const near = closest(word, known);
  return near !== undefined && distance(word.toLowerCase(), near.toLowerCase()) <= 3 ? `did you mean "${near}"? ` : '';
}

/** Gathers one construct's mistakes, so that a single error can report them all. */
export class Problems {
  public readonly warnings: string[] = [];
  private readonly errors = new Map<string, string>();

  /** The mistakes so far, a sentence each. */
  public get messages(): string[] {
    return [...this.errors.values()];
  }

  /** Records that a prop's value is wrong, and what to do about it. */
  public add(prop: string, value: unknown, fix: string): void {
    this.describe(prop, show(value), fix);
  }

  /** As `add`, with the value already in words. Only a prop's first mistake counts: the rest follow from it. */
  public describe(prop: string, value: string, fix: string): void {
    if (!this.errors.has(prop)) {
      this.errors.set(prop, `${prop} is ${value}: ${fix}`);
    }
  }

  /** Records something that is legal but probably wrong. */
  public warn(message: string): void {
    this.warnings.push(message);
  }

  /** @param subject what the error is about: a construct's path */
  public throwIfAny(subject: string): void {
    const errors = this.messages;
    if (errors.length === 1) {
      throw new Error(`${subject}: ${errors[0]}`);
    }
    if (errors.length > 1) {
      throw new Error(`${subject} has ${errors.length} mistakes:\n${errors.map((error) => `  - ${error}`).join('\n')}`);
    }
  }
}
