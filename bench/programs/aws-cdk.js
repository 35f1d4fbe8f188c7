// node aws-cdk.js OUTDIR: one database and its network in aws-cdk, which NODE_PATH leads to.
const { App, Stack } = require('aws-cdk-lib');
const { Vpc } = require('aws-cdk-lib/aws-ec2');
const { DatabaseInstance, DatabaseInstanceEngine, PostgresEngineVersion } = require('aws-cdk-lib/aws-rds');

const app = new App({ outdir: process.argv[2] });
const stack = new Stack(app, 'shop');
new DatabaseInstance(stack, 'orders', {
  vpc: new Vpc(stack, 'network'),
  engine: DatabaseInstanceEngine.postgres({ version: PostgresEngineVersion.VER_16 }),
});
app.synth();
