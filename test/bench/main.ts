import { parseArgs } from 'node:util';

const SUITES = ['search', 'search-rules', 'game', 'generate', 'editor', 'files', 'features', 'page', 'stress'];

const { values, positionals } = parseArgs({ options: { maps: { type: 'string' } }, allowPositionals: true });
const unknown = positionals.filter((name) => !SUITES.includes(name));
if (unknown.length > 0) {
  console.error(`Unknown suite ${unknown[0]}. Usage: npm run bench -- [${SUITES.join('|')}]... [--maps FOLDER]`);
  process.exit(2);
}
for (const name of positionals.length > 0 ? positionals : SUITES) {
  console.log(`\n# ${name}`);
  await (await import(`./${name}.ts`)).run(values);
}
