export { checkTrace } from './check-trace.ts';
export { assertJudged } from './first-mistake.ts';
export { stressMessage } from './messages.ts';
export { JUDGED_ALGORITHMS } from './policies.ts';
export { readTrace } from './read-trace.ts';
export { formOf, type SampleForm } from './sample-form.ts';
export { DEFAULT_RUNS, type Fault, type Progress, stress } from './stress.ts';
