import { bySide, type Side, type Viewer } from '../../../core/sides.ts';
import { sum } from '../../../core/sum.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { ReplaySource } from '../../../match/replay-source.ts';
import { figuresByTurn, type TurnFigures } from '../../../match/report.ts';
import type { BrikWarsTypes } from '../rules/contract.ts';
import type { EventOf, SeenEvent } from '../rules/events.ts';
import { findModel, isTrooper, modelsOf } from '../rules/lookup.ts';
import type { Outcome, View } from '../rules/state.ts';
import { canEverAct, pointsLeft } from '../rules/victory.ts';
import { countRolls, noLuck, type Luck } from './luck.ts';

export type FigureKey = 'points' | 'troopers' | 'machines' | 'hits';

/** When and where something befell a model, and whose it was. */
interface Moment {
  readonly side: Side;
  readonly turn: number;
  readonly at: number;
  readonly hex: Hex;
}

export interface ReportedLoss extends Moment, Pick<EventOf<'Destroyed'>, 'cause'> {
  readonly id: string;
  /** The model whose attack or collision set it all going. */
  readonly by: string | null;
}

export interface ReportedKerPow extends Moment, Pick<EventOf<'KerPow'>, 'model' | 'limb' | 'result'> {}

export interface BattleFacts {
  readonly figures: readonly TurnFigures<FigureKey>[];
  readonly losses: readonly ReportedLoss[];
  readonly kerPows: readonly ReportedKerPow[];
  readonly luck: Readonly<Record<Side, Luck>>;
  readonly outcome: Outcome | null;
}

function measure(view: View, side: Side): Record<FigureKey, number> {
  const models = modelsOf(view, side);
  const machines = models.filter((model) => !isTrooper(view, model));
  return {
    points: pointsLeft(view, side),
    troopers: models.length - machines.length,
    machines: machines.filter((model) => canEverAct(view, model)).length,
    hits: sum(machines, ({ hits }) => hits),
  };
}

function culpritAfter(event: SeenEvent, before: string | null): string | null {
  if (event.type === 'Attacked' || event.type === 'Collided' || event.type === 'BombWentOff')
    return event.model;
  return event.type === 'Moved' || event.type === 'PhaseBegan' ? null : before;
}

export function battleFacts(source: ReplaySource<BrikWarsTypes>, viewer: Viewer): BattleFacts {
  const log = source.logFor(viewer);
  const losses: ReportedLoss[] = [];
  const kerPows: ReportedKerPow[] = [];
  const luck = bySide(noLuck);
  for (const [at, events] of log.entries()) {
    if (!events.some(({ type }) => type === 'Attacked' || type === 'DamageRolled' || type === 'Destroyed'))
      continue;
    const before = source.viewAt(Math.max(0, at - 1), viewer);
    let { turn } = before;
    let by: string | null = null;
    let struck: Hex | undefined;
    for (const event of events) {
      by = culpritAfter(event, by);
      countRolls(luck, before, event);
      if (event.type === 'PhaseBegan') turn = event.turn;
      if (event.type === 'DamageRolled') struck = event.hex;
      if (event.type !== 'Destroyed' && event.type !== 'KerPow') continue;
      const model = findModel(before, event.model);
      if (!model) continue;
      const moment = { side: model.side, turn, at };
      if (event.type === 'KerPow') kerPows.push({ ...event, ...moment, hex: struck ?? model.hex });
      else losses.push({ ...moment, id: model.id, hex: event.hex, cause: event.cause, by });
    }
  }
  const { outcome } = source.viewAt(log.length - 1, viewer);
  return { figures: figuresByTurn(source, viewer, measure), losses, kerPows, luck, outcome };
}
