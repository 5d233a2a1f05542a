import { WALL } from '../../src/grid/map.ts';

/** A maze has S and G, walls and floor. A table has weights and a few walls, and runs from corner to corner. */
export function randomMap(random, kind) {
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  const [width, height] = [between(3, 12), between(3, 12)];
  const [heaviest, density] = [random() < 0.5 ? 9 : 999, 0.05 + random() * 0.45];
  const cells = Uint16Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (kind === 'table') return between(1, heaviest);
    const isBorder = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    return (kind === 'walled' && isBorder) || random() < density ? WALL : 1;
  });
  const rules = { moves: '4', countStart: kind === 'table' };
  if (kind === 'table') return { width, height, cells, start: [0, 0], goals: [[width - 1, height - 1]], rules };
  const first = between(0, cells.length - 1);
  const ends = [first, (first + between(1, cells.length - 1)) % cells.length];
  for (const end of ends) cells[end] = 1;
  const [start, goal] = ends.map((cell) => [cell % width, Math.floor(cell / width)]);
  return { width, height, cells, start, goals: [goal], rules };
}

/** The cells as text, row by row. */
export function symbolsOf({ width, height, cells, start, goals, rules }, wall, floor) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => {
      if (rules.countStart) return String(cells[y * width + x]);
      const marker = String([x, y]) === String(start) ? 'S' : String([x, y]) === String(goals[0]) ? 'G' : '';
      return marker || (cells[y * width + x] === WALL ? wall : floor);
    }),
  );
}

const joined = (separator) => (rows) => `${rows.map((row) => row.join(separator)).join('\n')}\n`;
const [plain, csv, spaced] = ['', ',', ' '].map(joined);
const barred = (row) => `| ${row.join(' | ')} |\n`;
const markdown = (heading, rows) => `${barred(heading)}${barred(heading.map(() => '---'))}${rows.map(barred).join('')}`;
const listed = (rows, open, close, cell = String) =>
  rows.map((row) => `  ${open}${row.map(cell).join(', ')}${close}`).join(',\n');
const quoted = (cell) => (/\d/.test(cell) ? cell : `'${cell}'`);
const size = (rows) => `${rows.length} ${rows[0].length}\n`;
const indices = (rows) => rows[0].map((_, x) => x);
const aligned = (rows) => spaced(rows.map((row) => row.map((cell) => String(cell).padStart(4))));

const ALL = ['open', 'walled', 'table'];
const MAZES = ['open', 'walled'];

/** By name: the kinds of map that can be spelt so, the wall and floor, and how the rows are put together. */
export const SPELLINGS = {
  dots: [MAZES, '#.', plain],
  'stars and spaces': [MAZES, '* ', plain],
  'trimmed lines': [['walled'], '# ', (rows) => plain(rows).replace(/ +$/gm, '')],
  dashes: [['walled'], '#-', plain],
  zeros: [['walled'], 'X0', plain],
  squares: [MAZES, '■□', plain],
  'Windows line ends': [MAZES, '#.', (rows) => plain(rows).replaceAll('\n', '\r\n')],
  'double spaced': [MAZES, '#.', (rows) => plain(rows).replaceAll('\n', '\n\n')],
  indented: [MAZES, '#.', (rows) => plain(rows).replace(/^(?=.)/gm, '    ')],
  fenced: [MAZES, '# ', (rows) => `\`\`\`text\n${plain(rows)}\`\`\`\n`],
  titled: [MAZES, '#.', (rows) => `My maze\n=======\n${plain(rows)}`],
  'titled, with spaces': [MAZES, '# ', (rows) => `Level one\n\n${plain(rows)}`],
  trailer: [MAZES, '#.', (rows) => `${plain(rows)}\nShortest path: 12\n`],
  contest: [MAZES, '#.', (rows) => `${size(rows)}${plain(rows)}0 0\n`],
  'contest with a count': [MAZES, '# ', (rows) => `1\n${size(rows)}${plain(rows)}`],
  spaced: [ALL, '#.', spaced],
  'spaced under a size': [ALL, '#.', (rows) => size(rows) + spaced(rows)],
  aligned: [ALL, '#.', aligned],
  commas: [ALL, '#.', csv],
  'commas, empty floor': [MAZES, ['#', ''], csv],
  'semicolons, empty floor': [ALL, ['#', ''], joined(';')],
  'tabs, empty floor': [ALL, ['#', ''], joined('\t')],
  quoted: [ALL, ['#', ''], (rows) => csv(rows.map((row) => row.map((cell) => `"${cell}"`)))],
  'padded title': [ALL, ['#', ''], (rows) => `Ground${','.repeat(rows[0].length - 1)}\n${csv(rows)}`],
  headed: [ALL, '#.', (rows) => csv([indices(rows).map((x) => `col${x}`), ...rows])],
  'data frame': [ALL, '#.', (rows) => aligned([['', ...indices(rows)], ...rows.map((row, y) => [y, ...row])])],
  'indexed CSV': [ALL, ['#', ''], (rows) => csv([['', ...indices(rows)], ...rows.map((row, y) => [y, ...row])])],
  'Markdown, empty heading': [
    ALL,
    '# ',
    (rows) =>
      markdown(
        rows[0].map(() => ' '),
        rows,
      ),
  ],
  'Markdown, no heading': [ALL, '#.', (rows) => markdown(rows[0], rows.slice(1))],
  ruled: [ALL, '#.', (rows) => ['', ...rows.map(barred), ''].join(`+${'---+'.repeat(rows[0].length)}\n`)],
  JSON: [ALL, '# ', (rows) => JSON.stringify({ name: 'Yard [2]', grid: rows }, null, 1)],
  Python: [ALL, '# ', (rows) => `# it's a map (small)\ngrid = [  # rows\n${listed(rows, '[', ']', quoted)}\n]\n`],
  C: [ALL, '#.', (rows) => `/* map */\nint a[${rows.length}][N] = {\n${listed(rows, '{', '}', quoted)} // end\n};\n`],
  NumPy: [['table'], '', (rows) => `[${rows.map((row) => `[${aligned([row]).trimEnd()}]`).join('\n ')}]`],
  strings: [MAZES, '# ', (rows) => `const level = [\n${rows.map((row) => `  "${row.join('')}",\n`).join('')}];\n`],
  'long string': [MAZES, '#.', (rows) => `maze = """${plain(rows).trimEnd()}"""\n`],
};
