import { Cloud, Database, DatabasePlatform, Engine } from 'cdk8s-cloud-database';
import { Programs } from '../clouds';

export const programs: Programs = {
  'assigned-user': (chart) => {
    new Database(chart, 'orders', { cloud: Cloud.local(), engine: Engine.postgres('17'), jobs: { assignedUser: true } });
  },
  'assigned-user-platform': (chart) => {
    const offerings = [{ cloud: Cloud.local() }];
    new DatabasePlatform(chart, 'databases', {
      group: 'platform.example.com',
      offerings,
      jobs: { assignedUser: true, networkPolicy: true },
      writerImage: 'registry.example.com/node:24-alpine',
      sqlImage: 'registry.example.com/sql-clients:1',
    });
  },
};
