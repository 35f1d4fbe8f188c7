import { bootstrapCommand } from './bootstrap/command';
import { CommandDefinition } from './command';

/** The commands, in the order that the help lists them. */
export const COMMANDS: readonly CommandDefinition[] = [
  bootstrapCommand,
];
