import { PLAIN_SCENARIO } from '../../../../src/games/helltank/content/scenarios.ts';
import { HELLTANK } from '../../../../src/games/helltank/game.ts';
import { automaticOrder } from '../../../../src/games/helltank/ui/play/automatic.ts';
import { modeOf } from '../../../../src/games/helltank/ui/play/modes/mode-of.ts';
import { scopeOf } from '../../../../src/games/helltank/ui/play/scope.ts';
import { SELECTION_RULES } from '../../../../src/games/helltank/ui/play/selection.ts';
import { HOTSEAT, startRecord } from '../../../../src/match/record.ts';
import { Referee } from '../../../../src/match/referee.ts';
import { LocalMatch } from '../../../../src/store/local-match.ts';
import { Session } from '../../../../src/store/session.ts';
import { pipeTo } from '../../../support/pipe.ts';

const { rules } = HELLTANK;
const save = async () => 'saved' as const;

/** A unit written `id type hex`. */
export function unit(line: string, more = {}) {
  const [id, type, hex] = line.split(' ');
  return { id, type, hex, side: id[0] === 'r' ? 'rust' : 'cobalt', ...more };
}

/** Rust executes next. Two people share the screen, unless it is Rust's `distant` seat. */
export function sessionOf(units, { position = {}, distant = false, ...changes } = {}) {
  const scenario = {
    ...PLAIN_SCENARIO,
    period: 'G',
    ...changes,
    position: { turn: 1, side: 'rust', units, ...position },
  };
  return sessionOn(scenario, distant);
}

export function sessionOn(scenario, distant = false) {
  const record = startRecord(rules, scenario as never, 1, { name: 'Test', ...HOTSEAT });
  const match = distant
    ? pipeTo(new Referee(rules, record, save), 'rust').match
    : new LocalMatch(rules, { record, save }, async () => null);
  return new Session({ game: HELLTANK, match, selection: SELECTION_RULES });
}

export const scopeIn = (session) => scopeOf(session, session.snapshot, session.selection);

/** What pointing at a hex, or at its first counter, would do. */
export function pointAt(session, hex, additive = false) {
  const scope = scopeIn(session);
  const piece = scope.view.units.find((each) => each.hex === hex)?.id ?? null;
  return modeOf(scope).intent(scope, { hex, piece, pointer: 'mouse', additive });
}

/** Waits for the orders under way, and gives those that the screen gives by itself. */
export async function settle(session) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    const order = automaticOrder(scopeIn(session));
    if (!order || !(await session.give([order]))) return;
  }
}

export async function click(session, ...hexes) {
  for (const hex of hexes) {
    pointAt(session, hex).run();
    await settle(session);
  }
}
