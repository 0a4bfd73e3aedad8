import { DIE_FACES, ROLLS } from '../../../core/dice.ts';
import { bySide, SIDES, type Side, type Viewer } from '../../../core/sides.ts';
import { sum } from '../../../core/sum.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { ReplaySource } from '../../../match/replay-source.ts';
import { addRoll, figuresByTurn, noRolls, type RollTotals, type TurnFigures } from '../../../match/report.ts';
import { modifierTotal } from '../rules/combat/odds.ts';
import type { HelltankTypes } from '../rules/contract.ts';
import type { SeenEvent } from '../rules/events.ts';
import { unitsOf } from '../rules/lookup.ts';
import { costOf, type Ruleset } from '../rules/ruleset.ts';
import { scoreOf } from '../rules/score.ts';
import type { Loss, Outcome } from '../rules/state.ts';
import type { View } from '../rules/view.ts';

export type FigureKey = 'score' | 'units' | 'lost' | 'mines';

/** A shot by a unit that is executing, by one that is not, or by a mine. */
export type ShotKind = 'fire' | 'opFire' | 'mine';

export interface ReportedLoss extends Loss {
  readonly turn: number;
  readonly at: number;
  readonly hex: Hex;
  /** The kind of the last shot before it. */
  readonly by: ShotKind;
}

export type RollKind = ShotKind | 'disabling' | 'initiative';

export interface Luck extends Readonly<Record<RollKind, RollTotals>> {
  /** How often each face came up: to hit, against a Helltank, and for the initiative. */
  readonly faces: number[];
}

/** These are public facts, so every viewer gets the same. */
export interface BattleFacts {
  readonly figures: readonly TurnFigures<FigureKey>[];
  readonly losses: readonly ReportedLoss[];
  readonly luck: Readonly<Record<Side, Luck>>;
  readonly outcome: Outcome | null;
}

function measure(view: View, side: Side): Record<FigureKey, number> {
  const { ruleset, period } = view.scenario;
  return {
    score: scoreOf(view, side).total,
    units: unitsOf(view, side).length,
    lost: sum(view.losses, (loss) => (loss.side === side ? costOf(ruleset, period, loss.type) : 0)),
    mines: view.mineCount[side],
  };
}

const noLuck = (): Luck => ({
  faces: ROLLS.map(() => 0),
  fire: noRolls(),
  opFire: noRolls(),
  mine: noRolls(),
  disabling: noRolls(),
  initiative: noRolls(),
});

function addFaces({ faces }: Luck, rolls: readonly number[]): void {
  for (const roll of rolls) faces[roll - 1] = (faces[roll - 1] ?? 0) + 1;
}

interface Shot {
  readonly side: Side;
  readonly kind: ShotKind;
}

/** The dice against a Helltank count for whoever hit it. */
function countRolls(luck: Record<Side, Luck>, event: SeenEvent, shot: Shot, { helltank }: Ruleset): void {
  const own = luck[shot.side];
  if (event.type === 'InitiativeRolled') {
    for (const side of SIDES) {
      addFaces(
        luck[side],
        event.rolls.map((pair) => pair[side]),
      );
      addRoll(luck[side].initiative, Number(event.winner === side), 1 / SIDES.length);
    }
  } else if (event.type === 'ShotResolved' && event.roll !== null) {
    const hitting = ROLLS.filter(
      (roll) => roll + modifierTotal(event.modifiers) <= (event.needs ?? -Infinity),
    );
    addFaces(own, [event.roll]);
    addRoll(own[shot.kind], Number(event.hit), hitting.length / DIE_FACES);
  } else if (event.type === 'Damaged' && event.rolls.length > 0) {
    addFaces(own, [...event.rolls, ...(event.critical ?? [])]);
    addRoll(own.disabling, event.disabled.length, (event.points * helltank.disableOn) / DIE_FACES);
  }
}

export function battleFacts(source: ReplaySource<HelltankTypes>, viewer: Viewer): BattleFacts {
  const log = source.logFor(viewer);
  const { scenario, outcome } = source.viewAt(log.length - 1, viewer);
  const losses: ReportedLoss[] = [];
  const luck = bySide(noLuck);
  let shot: Shot = { side: 'rust', kind: 'fire' };
  log.forEach((events, at) => {
    // No order loses a unit after it has begun a new turn.
    const turn = source.statuses[at - 1]?.turn ?? 0;
    for (const event of events) {
      if (event.type === 'Fired')
        shot = { side: event.unit.side, kind: event.mode === 'fire' ? 'fire' : 'opFire' };
      if (event.type === 'MineFired') shot = { side: event.side, kind: 'mine' };
      if (event.type === 'Destroyed') losses.push({ ...event.loss, hex: event.hex, turn, at, by: shot.kind });
      countRolls(luck, event, shot, scenario.ruleset);
    }
  });
  return { figures: figuresByTurn(source, viewer, measure), losses, luck, outcome };
}
