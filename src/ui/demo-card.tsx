import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { appMessage } from '../app/messages.ts';
import type { DemoId } from '../grid/document.ts';
import { useUi } from './context.ts';

/** Stands in for the playback card while a demo is shown. */
export function DemoCard({ id, children }: { id: DemoId; children?: ComponentChildren }): VNode {
  const { notices } = useUi();
  const [loaded, setLoaded] = useState<typeof import('./demos/card.tsx') | null>(null);
  const notLoaded = (): void => notices.show({ tone: 'error', messages: [appMessage('notLoaded')] });
  useLayoutEffect(() => void import('./demos/card.tsx').then(setLoaded, notLoaded), [id]);
  const Card = loaded?.CARDS[id];
  return Card ? <Card>{children}</Card> : <section class="playback" />;
}
