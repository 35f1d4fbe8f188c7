import { constructFromEvents, Event, EVENT_ID, getScalarValue, parseEvents, YAMLException } from 'js-yaml';
import { isKustomization, kustomizationError, readTexts, TextFile } from './files';
import { applyMerges } from './merge-keys';
import { LINE_BREAK, Piece, piecesOf } from './pieces';
import { READ_SCHEMA } from './yaml-schema';
import { InputError, Io } from '../command';

const MAX_DEPTH = 100;

/** How many values a file's aliases may stand for, beyond one for each character. */
const ALIAS_ALLOWANCE = 100_000;

/** One YAML or JSON document that is not empty. */
export interface Document {
  readonly value: unknown;
  /** `file:line` */
  readonly place: string;
  /** The place of each item, where it is a list or has `items`. */
  readonly itemPlaces: readonly string[];
}

/** A document of a piece, with lines counted from the piece's start. */
interface Parsed {
  readonly value: unknown;
  readonly line: number;
  readonly itemLines: readonly number[];
  readonly hasAliases: boolean;
}

/** What each piece's text came to. Two outputs are mostly the same, and so share their values. */
export type ParseCache = Map<string, readonly Parsed[]>;

/** Turns offsets, asked for in rising order, into lines. */
export function lineFinder(text: string): (offset: number) => number {
  const breaks = new RegExp(LINE_BREAK);
  let line = 1;
  let next = breaks.exec(text);
  return (offset) => {
    for (; next && next.index < offset; next = breaks.exec(text)) {
      line++;
    }
    return line;
  };
}

/** Where an event's value starts. A document, and the end of a collection, have no such place. */
export function offsetOf(event: Event): number {
  if ('valueStart' in event) {
    return event.valueStart;
  }
  return 'start' in event ? event.start : 'anchorStart' in event ? event.anchorStart : 0;
}

function linesOf(text: string, events: readonly Event[]): Pick<Parsed, 'line' | 'itemLines'>[] {
  const lineAt = lineFinder(text);
  const documents: { line: number; itemLines: number[] }[] = [];
  let depth = 0;
  let itemDepth = -1;
  events.forEach((event, index) => {
    if (event.type === EVENT_ID.POP) {
      itemDepth = depth-- === itemDepth ? -1 : itemDepth;
      return;
    }
    if (event.type === EVENT_ID.DOCUMENT) {
      depth = 1;
      return;
    }
    const offset = offsetOf(event);
    if (depth === 1) {
      documents.push({ line: lineAt(offset), itemLines: [] });
    } else if (depth === itemDepth) {
      documents[documents.length - 1].itemLines.push(lineAt(offset));
    }
    if (event.type === EVENT_ID.SEQUENCE) {
      const key = events[index - 1];
      const isItems = depth === 2 && key.type === EVENT_ID.SCALAR && getScalarValue(text, key) === 'items';
      itemDepth = depth === 1 || isItems ? depth + 1 : itemDepth;
    }
    depth += 'start' in event ? 1 : 0;
  });
  return documents;
}

/** A few aliases can stand for billions of values, or for themselves. */
function checkExpansion(documents: readonly Document[], file: TextFile): void {
  let budget = file.text.length + ALIAS_ALLOWANCE;
  const visit = (value: unknown, depth: number, place: string): void => {
    budget -= typeof value === 'string' ? 1 + value.length / 100 : 1;
    if (budget < 0 || depth > MAX_DEPTH) {
      throw new InputError(`${place}: its YAML aliases expand to too many values; write the values out`);
    }
    if (typeof value === 'object' && value !== null) {
      Object.values(value).forEach((child) => visit(child, depth + 1, place));
    }
  };
  documents.forEach(({ value, place }) => visit(value, 0, place));
}

function parsePiece({ text, skipped }: Piece, name: string): Parsed[] {
  try {
    const events = parseEvents(text, { maxDepth: MAX_DEPTH });
    const values = constructFromEvents(events, { source: text, schema: READ_SCHEMA });
    if (text.includes('<<')) {
      applyMerges(values, `${name}:${skipped + 1}`);
    }
    const hasAliases = events.some(({ type }) => type === EVENT_ID.ALIAS);
    return linesOf(text, events)
      .map((lines, index) => ({ ...lines, value: values[index], hasAliases }))
      .filter(({ value }) => value !== null && value !== undefined);
  } catch (error) {
    if (!(error instanceof YAMLException)) {
      throw error;
    }
    // The parser's own message quotes the file, and so may its reason for an alias or a tag. That may be a password.
    const reason = error.reason.replace(/(?<=alias|tag|handle|name|prefix):? ["!].*|: .*/s, '');
    throw new InputError(`${name}:${skipped + (error.mark?.line ?? 0) + 1}: not valid YAML or JSON: ${reason}`);
  }
}

export function parseDocuments(file: TextFile, cache: ParseCache = new Map()): Document[] {
  const aliased: Document[] = [];
  const documents = piecesOf(file.text).flatMap((piece) => {
    const parsed = cache.get(piece.text) ?? parsePiece(piece, file.name);
    cache.set(piece.text, parsed);
    const placeOf = (line: number): string => `${file.name}:${piece.skipped + line}`;
    return parsed.map(({ value, line, itemLines, hasAliases }) => {
      const document = { value, place: placeOf(line), itemPlaces: itemLines.map(placeOf) };
      if (hasAliases) {
        aliased.push(document);
      }
      return document;
    });
  });
  checkExpansion(aliased, file);
  return documents;
}

/** The documents in a file, under a folder, or on standard input for `-`. */
export async function readDocuments(path: string, io: Io, cache: ParseCache = new Map()): Promise<Document[]> {
  const files = await readTexts(path, io);
  const kustomization = files.find(isKustomization);
  if (kustomization) {
    throw kustomizationError(kustomization.name);
  }
  return files.flatMap((file) => parseDocuments(file, cache));
}
