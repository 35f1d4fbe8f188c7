import { cdk } from 'projen';

/** The libraries that the package bundles, and the clients, interpreters and data that its tests and generators use. */
export function addDependencies(project: cdk.JsiiProject): void {
  project.addBundledDeps('@marcbachmann/cel-js@^8', 'commander@^14', 'fastest-levenshtein@^1', 'ipaddr.js@^2', 'js-yaml@^5');
  project.addDevDeps('fast-check', 'cdk8s-plus-34', 'fengari', 'pg', 'mysql2');
  project.addDevDeps('protobufjs', '@msgpack/msgpack');
  project.addDevDeps('@aws-sdk/client-ec2', '@aws-sdk/client-rds', '@smithy/core', '@cloud-copilot/iam-simulate');
  project.addBundledDeps('aws-ssl-profiles@^1.1.2');
  project.addDevDeps('kubernetes-types@^1.30');
}
