import type { Dialog } from '../../app/state/dialog.ts';

export interface DialogProps {
  readonly request: Dialog;
  close(): void;
  /** Runs an action, showing its failure in the dialog. */
  attempt(action: () => unknown): Promise<void>;
}
