// Preloaded into every measured process, this reports what it used on file descriptor 3.
process.on('exit', () => require('node:fs').writeSync(3, JSON.stringify(process.resourceUsage())));
