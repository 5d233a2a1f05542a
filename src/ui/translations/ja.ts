import { APP_JA } from './ja/app.ts';
import { BASE_JA } from './ja/base.ts';
import { CHECK_JA } from './ja/check.ts';
import { COMPARE_JA } from './ja/compare.ts';
import { FORMATS_JA } from './ja/formats.ts';
import { GAME_JA, WEIGHT_JA } from './ja/game.ts';
import { GENERATE_JA } from './ja/generate.ts';
import { GRID_JA, RULE_JA, SAVED_JA } from './ja/grid.ts';
import { PAGE_JA } from './ja/page.ts';
import { PICTURES_JA } from './ja/pictures.ts';
import { PUZZLES_JA } from './ja/puzzles.ts';
import { SEARCH_JA } from './ja/search.ts';
import { STRESS_JA } from './ja/stress.ts';
import type { Translation } from './translation.ts';

export const JAPANESE: Translation = {
  language: 'ja',
  page: PAGE_JA,
  messages: {
    app: APP_JA,
    base: BASE_JA,
    check: CHECK_JA,
    compare: COMPARE_JA,
    formats: { ...FORMATS_JA, ...PICTURES_JA },
    game: GAME_JA,
    generate: GENERATE_JA,
    grid: GRID_JA,
    rules: RULE_JA,
    saved: SAVED_JA,
    puzzles: PUZZLES_JA,
    search: SEARCH_JA,
    stress: STRESS_JA,
    weights: WEIGHT_JA,
  },
};
