// What the command needs beyond the library's exports. No entry point of the package leads here.
export { assertAnswerSize } from './check/limit.ts';
export { isPlain, mergeRules } from './grid/rules.ts';
export { RULE_CHOICES, RULE_RANGES } from './grid/validate.ts';
