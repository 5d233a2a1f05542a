// What the command needs beyond the library's exports. No entry point of the package leads here.

export { counted } from './base/message.ts';
export { assertAnswerSize } from './check/limit.ts';
export { goesAtAnyAngle, promiseBeside } from './compare/any-angle.ts';
export { loadReader } from './formats/load-reader.ts';
export { isPlain, mergeRules } from './grid/rules.ts';
export { RULE_CHOICES, RULE_RANGES } from './grid/validate.ts';
