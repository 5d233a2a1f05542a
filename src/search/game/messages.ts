import { messagesFrom } from '../../base/message.ts';
import { type Named, type NamedRule, RULE_WORDS } from '../messages.ts';

export const GAME_MESSAGES = {
  cannotTakeRule: (feature: string, rule: NamedRule): string => `${feature} cannot handle ${RULE_WORDS[rule]}.`,
  cannotSlice: ({ label }: Named): string =>
    `begin cannot run ${label}, which needs memory for the whole map. Use a search from one end, such as A*.`,
  outside: (x: number, y: number, width: number, height: number): string =>
    `The point (${x}, ${y}) is outside the ${width} × ${height} map. Points count from (0, 0).`,
};

export const gameMessage = /* @__PURE__ */ messagesFrom('game', GAME_MESSAGES);
