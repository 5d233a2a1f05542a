import type { VNode } from 'preact';
import type { Dialog } from '../../../app/state/dialog.ts';
import { useUi } from '../../context.ts';
import { Button } from '../../controls.tsx';
import type { DialogProps } from '../dialog-props.ts';
import { Choices } from './choices.tsx';
import { Preview } from './preview.tsx';
import { PictureSource, TextSource } from './source.tsx';
import { Symbols } from './symbols.tsx';

/** Shows a file beside the map that it would make, with every choice that bears on the reading. */
export function Content({ request, attempt }: DialogProps): VNode {
  const { opening, words, t } = useUi();
  const { review } = request as Extract<Dialog, { name: 'reading' }>;
  const { map, refusal, notes, excerpt, image, picture } = review.reading.value;
  const hasChosen = Object.values(review.options.value).some((value) => value !== undefined);
  return (
    <>
      <div class="reading-pair">
        {excerpt && <TextSource name={review.file.name} excerpt={excerpt} place={refusal?.place} />}
        {image && picture && <PictureSource name={review.file.name} image={image} picture={picture} />}
        {map && <Preview map={map} isWhole={picture !== null} />}
        {refusal && (
          <figure>
            <figcaption>
              <b>{t.reading.noMap}</b>
            </figcaption>
            <p class="reading-box problem" role="alert" tabIndex={0}>
              {words.sayNotice({
                tone: 'error',
                subject: review.file.name,
                place: refusal.place,
                messages: [refusal.reason],
              })}
            </p>
          </figure>
        )}
      </div>
      <Choices review={review} attempt={attempt} />
      <Symbols review={review} attempt={attempt} />
      <p class="muted" role="status">
        {words.sayAll(notes)}
      </p>
      <p class="row reading-actions">
        <Button class="primary" autofocus={map !== null} aria-disabled={!map} onClick={() => opening.accept(review)}>
          {t.reading.open}
        </Button>
        <Button aria-disabled={!hasChosen} onClick={() => attempt(() => review.reset())}>
          {t.reading.reset}
        </Button>
      </p>
    </>
  );
}
