// Stops with a plain message on a Node that the build tools do not run on. npm only warns, and skips their binaries.
import { readFileSync } from 'node:fs';

const range = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).engines.node;
const [major, minor] = process.versions.node.split('.').map(Number);

const supported = range.split('||').map((part) => {
  const [first, firstMinor] = part.match(/\d+/g).map(Number);
  const isOpenEnded = part.includes('>=');
  return {
    fits: major === first ? minor >= firstMinor : isOpenEnded && major > first,
    name: isOpenEnded ? `${first} and later` : `${first} (from ${first}.${firstMinor})`,
  };
});

if (!supported.some(({ fits }) => fits)) {
  const names = supported.map(({ name }) => name).join(', or ');
  console.error(`Meiro needs Node ${names}, but this is Node ${process.versions.node}. Switch Node and try again.`);
  process.exit(1);
}
