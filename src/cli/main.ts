#!/usr/bin/env node
import { run } from './index';

// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') {
    throw error;
  }
});

void run(process.argv.slice(2), process).then((code) => {
  process.exitCode = code;
});
