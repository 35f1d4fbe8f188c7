/** The command's bundle. The program and the validation plugin both load it, so the library's own bundle holds none of it. */
export { inspectFiles } from './check/command';
export { run } from './run';
