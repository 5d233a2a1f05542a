import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { EXAMPLE_IDS, type ExampleId, previewOf } from '../../app/examples.ts';
import { useUi } from '../context.ts';
import { Button } from '../controls.tsx';
import type { DialogProps } from './dialog-props.ts';
import { Thumbnail } from './thumbnail.tsx';

export function Content({ close, attempt }: DialogProps): VNode {
  const { opening, t } = useUi();
  const previews = useMemo(() => EXAMPLE_IDS.map(previewOf), []);
  const card = (id: ExampleId, index: number): VNode => (
    <li>
      <Button class="card" onClick={() => attempt(() => opening.example(id, t.examples[id].title).then(close))}>
        <Thumbnail source={previews[index]} />
        <b>{t.examples[id].title}</b>
        <span class="muted">{t.examples[id].lesson}</span>
      </Button>
    </li>
  );
  return <ul class="cards gallery">{EXAMPLE_IDS.map(card)}</ul>;
}
