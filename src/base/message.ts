/** A sentence for users, as plain data: it crosses to and from workers, and the page can say it in another language. */
export interface Message {
  /** The table's name and the row's, such as `grid.badSize`. */
  readonly code: string;
  readonly values: readonly unknown[];
  /** The English sentence. */
  readonly text: string;
}

export type MessageTable = Record<string, (...values: never[]) => string>;

/** Returns a typed constructor for the messages of one English table. A translation has the table's type. */
export function messagesFrom<Table extends MessageTable>(
  tableName: string,
  table: Table,
): <Row extends keyof Table & string>(row: Row, ...values: Parameters<Table[Row]>) => Message {
  return (row, ...values) => ({ code: `${tableName}.${row}`, values, text: table[row](...values) });
}

/** Thousands are grouped, and fractions keep at most three places. */
export function formatNumber(value: number): string {
  // Small whole numbers need neither, and are most of those shown.
  if (value === (value & 511)) return `${value}`;
  return String(Number(value.toFixed(3))).replace(/(?<!\.\d*)\B(?=(\d{3})+(?!\d))/g, ',');
}

export function formatPoint([x, y]: readonly [number, number]): string {
  return `(${x}, ${y})`;
}

/** Such as "1 step" or "2,000 steps". */
export function counted(amount: number, noun: string): string {
  return `${formatNumber(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}
