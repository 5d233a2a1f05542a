import { signal } from '@preact/signals';
import { MeiroError, type Place } from '../../base/error.ts';
import type { Message } from '../../base/message.ts';
import { appMessage } from '../messages.ts';

export interface Notice {
  readonly tone: 'error' | 'info';
  readonly messages: readonly Message[];
  /** The file the notice is about. */
  readonly subject?: string;
  readonly place?: Place;
  readonly action?: { readonly label: 'download' | 'update' | 'showReading'; run(): void };
  /** Whether it stays until it is dismissed or no longer true. Other notices replace each other. */
  readonly lasting?: boolean;
}

export function problemOf(error: unknown, subject?: string): Notice {
  const { reason, place } =
    error instanceof MeiroError ? error : new MeiroError(appMessage('unexpected', String(error)));
  return { tone: 'error', subject, place, messages: [reason] };
}

/** What the page has to tell the user. */
export class Notices {
  readonly shown = signal<readonly Notice[]>([]);

  show(notice: Notice): void {
    const kept = this.shown.peek().filter(({ lasting, action }) => lasting && action?.label !== notice.action?.label);
    this.shown.value = [...kept, notice];
  }

  inform(message: Message): void {
    this.show({ tone: 'info', messages: [message] });
  }

  report(error: unknown, subject?: string): void {
    this.show(problemOf(error, subject));
  }

  /** Runs an action at once, and reports its failure. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.report(error);
    }
  }

  dismiss(which: (notice: Notice) => boolean): void {
    if (this.shown.peek().some(which)) this.shown.value = this.shown.peek().filter((notice) => !which(notice));
  }
}
