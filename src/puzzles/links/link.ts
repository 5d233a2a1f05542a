import { strToU8 } from 'fflate';
import { MeiroError } from '../../base/error.ts';
import { jsonIn, MAX_LINK_LENGTH, packFragment, unpackFragment } from '../../formats/saved/fragment.ts';
import { puzzlesMessage } from '../messages.ts';
import { type Lesson, restoreLesson, saveLesson } from './lesson.ts';

/** Every earlier version must go on opening. */
const FORMAT = { letter: 'p', newestVersion: 1, maxBytes: 2 ** 21 };

/** The fragment of a lesson's link, without its `#`. */
export function writeLessonLink(lesson: Lesson): string {
  const bytes = strToU8(JSON.stringify(saveLesson(lesson)));
  const fragment = bytes.length <= FORMAT.maxBytes && packFragment(FORMAT.letter + FORMAT.newestVersion, bytes);
  if (!fragment) throw new MeiroError(puzzlesMessage('lessonTooLong', MAX_LINK_LENGTH));
  return fragment;
}

/** Opens a fragment, with or without its `#`. Whether each puzzle can be solved is found when it is begun. */
export function readLessonLink(fragment: string): Lesson {
  return restoreLesson(jsonIn(unpackFragment(fragment, FORMAT)));
}
