import type { Host } from '../app/host.ts';

/** Storage that is blocked throws even on being named. */
function guarded(storage: () => Storage): NonNullable<Host['local']> {
  const attempt = <Result>(action: () => Result): Result | null => {
    try {
      return action();
    } catch {
      return null;
    }
  };
  return {
    read: (key) => attempt(() => storage().getItem(key)),
    write: (key, text) => attempt(() => storage().setItem(key, text)) !== null,
  };
}

export const LOCAL = guarded(() => localStorage);
export const SESSION = guarded(() => sessionStorage);
