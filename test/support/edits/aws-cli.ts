import { RDS } from '@aws-sdk/client-rds';

const ACRONYMS = ['db', 'iam', 'kms'];

/** The name in the API that the AWS CLI makes of an action or a flag. */
function nameOf(words: string): string {
  const capital = (word: string) => (ACRONYMS.includes(word) ? word.toUpperCase() : word[0].toUpperCase() + word.slice(1));
  return words.split('-').map(capital).join('');
}

/** A word of a command: a number, a text, or a structure in the CLI's shorthand. */
function valueOf(word: string): unknown {
  if (word.includes('=')) {
    return Object.fromEntries(word.split(',').map((pair) => pair.split('=')).map(([key, value]) => [key, valueOf(value)]));
  }
  return /^[\d.]+$/.test(word) ? Number(word) : word;
}

/** Runs the AWS CLI's commands in the messages of `diff` or of a health check. */
export async function runCommands(rds: RDS, messages: readonly string[]): Promise<void> {
  for (const [, action, flags] of messages.join('\n').matchAll(/aws rds ((?:modify|reset)-\S+)([^`&\n]+)/g)) {
    const input = flags.trim().split(/(?:^| )--/).slice(1).map((part) => {
      const [flag, ...words] = part.split(' ');
      const values = words.length > 0 ? words.map(valueOf) : [!flag.startsWith('no-')];
      return [nameOf(flag.replace(/^no-/, '')), flag === 'parameters' ? values : values[0]];
    });
    await rds[nameOf(action).replace(/^./, (first) => first.toLowerCase())](Object.fromEntries(input));
  }
}
