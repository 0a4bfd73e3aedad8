import { BRIKWARS } from '../../../../src/games/brikwars/game.ts';
import { modeOf } from '../../../../src/games/brikwars/ui/play/modes/mode-of.ts';
import { scopeOf } from '../../../../src/games/brikwars/ui/play/scope.ts';
import { SELECTION_RULES } from '../../../../src/games/brikwars/ui/play/selection.ts';
import { HOTSEAT, startRecord } from '../../../../src/match/record.ts';
import { LocalMatch } from '../../../../src/store/local-match.ts';
import { Session } from '../../../../src/store/session.ts';

/** Two people at one screen, with what they can do on its map. */
export function sitAt(scenario) {
  const record = startRecord(BRIKWARS.rules, scenario, 1, { name: 'Test', ...HOTSEAT });
  const match = new LocalMatch(BRIKWARS.rules, { record, save: async () => 'saved' }, async () => null);
  const session = new Session({ game: BRIKWARS, match, selection: SELECTION_RULES });
  const scope = () => scopeOf(session, session.snapshot, session.selection);
  const pointAt = (hex) => modeOf(scope()).intent({ hex, piece: null, pointer: 'mouse', additive: false });
  return {
    session,
    scope,
    pointAt,
    prompt: () => modeOf(scope()).prompt,
    model: (id) => session.snapshot.view.models.find((model) => model.id === id),
    events: () => session.snapshot.log.slice(1).flat(),
    async click(...hexes) {
      for (const hex of hexes) {
        pointAt(hex).run();
        await new Promise((resolve) => setTimeout(resolve, 5));
      }
    },
  };
}
