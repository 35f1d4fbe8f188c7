import { HealthRule, onCondition } from '../health/rule';

export const JOB = { apiVersion: 'batch/v1', kind: 'Job' };

/** The health of a Job that a claim composes. Nothing runs a failed Job again, but the runtime replaces a deleted one. */
export function jobHealth(whileRunning: string): HealthRule {
  return [
    onCondition('Complete', 'True', 'ready', 'ready'),
    {
      when: { condition: 'Failed', status: 'True' },
      state: 'failed',
      text: 'the Job failed, and its log says why; delete it to run it again',
    },
    { when: { all: [] }, state: 'waiting', text: whileRunning },
  ];
}

export const USERS_JOB_HEALTH = jobHealth('the users, databases and extensions are not created yet');
