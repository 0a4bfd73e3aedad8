import { DIE_FACES } from '../../../core/dice.ts';
import { bySide, type Side, type Viewer } from '../../../core/sides.ts';
import { sum } from '../../../core/sum.ts';
import type { ReplaySource } from '../../../match/replay-source.ts';
import { addRoll, figuresByTurn, noRolls, type RollTotals, type TurnFigures } from '../../../match/report.ts';
import { applyEvent } from '../rules/apply.ts';
import type { SalvageTypes } from '../rules/contract.ts';
import type { EventOf, SeenEvent } from '../rules/events.ts';
import { expectedYield } from '../rules/factory/costs.ts';
import { imagine } from '../rules/imagine.ts';
import { specOf, unitsOf } from '../rules/lookup.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Outcome } from '../rules/state.ts';
import { rpOf, scoreOf } from '../rules/victory.ts';
import { viewFor, type View } from '../rules/view.ts';

export type FigureKey = 'strength' | 'rp' | 'salvage' | 'scrapyards' | 'score';

export interface Loss extends Pick<EventOf<'Destroyed'>, 'unit' | 'cause' | 'hex'> {
  readonly turn: number;
  readonly at: number;
}

export type RollKind = 'DE' | 'AE' | 'yield' | 'depletion';

export interface Luck extends Readonly<Record<RollKind, RollTotals>> {
  /** How often each face came up, in combat, processing and digging. */
  readonly faces: number[];
}

/** These are public facts, so every viewer gets the same. */
export interface BattleFacts {
  readonly figures: readonly TurnFigures<FigureKey>[];
  readonly losses: readonly Loss[];
  readonly luck: Readonly<Record<Side, Luck>>;
  readonly outcome: Outcome | null;
}

const measure = (view: View, side: Side): Record<FigureKey, number> => ({
  strength: sum(unitsOf(view, side), (unit) => specOf(view, unit.type).strength),
  rp: rpOf(view, side),
  salvage: view.salvaged[side],
  scrapyards: view.scrapyardRp[side],
  score: scoreOf(view, side).total,
});

/** The View just before a turn began, and so before its missiles struck. `events` are those of the order that began it. */
function beforeTurn(view: View, events: readonly SeenEvent[]): View {
  const state = imagine(view, {}, 0);
  for (const event of events) {
    if (event.type === 'TurnBegan') break;
    // These two may be masked, and change no figure.
    if (event.type !== 'ForceBought' && event.type !== 'Reprogrammed') applyEvent(state, event);
  }
  return viewFor(state, view.viewer);
}

function noLuck(): Luck {
  const faces = Array.from({ length: DIE_FACES }, () => 0);
  return { faces, DE: noRolls(), AE: noRolls(), yield: noRolls(), depletion: noRolls() };
}

function addChance<T>(
  totals: RollTotals,
  result: T,
  results: readonly T[],
  counts: (result: T) => boolean,
): void {
  addRoll(totals, Number(counts(result)), results.filter(counts).length / DIE_FACES);
}

function countRoll(lucks: Record<Side, Luck>, event: SeenEvent, ruleset: Ruleset): void {
  if (!('roll' in event)) return;
  const luck = lucks[event.side];
  luck.faces[event.roll - 1] = (luck.faces[event.roll - 1] ?? 0) + 1;
  if (event.type === 'Processed') {
    addRoll(luck.yield, event.rp, expectedYield(ruleset, event.item));
  } else if (event.type === 'SiteDepleted') {
    addChance(luck.depletion, event.to, ruleset.depletion[event.from], (to) => to !== event.from);
  } else {
    const results = ruleset.combat.columns[event.column]?.results ?? [];
    addChance(luck.DE, event.result, results, (result) => result === 'DE');
    if (event.by === 'boppers') addChance(luck.AE, event.result, results, (result) => result === 'AE');
  }
}

export function battleFacts(source: ReplaySource<SalvageTypes>, viewer: Viewer): BattleFacts {
  const log = source.logFor(viewer);
  const { scenario, outcome } = source.viewAt(log.length - 1, viewer);
  const losses: Loss[] = [];
  const luck = bySide(noLuck);
  let turn = source.statuses[0]?.turn ?? 0;
  log.forEach((events, at) => {
    for (const event of events) {
      if (event.type === 'TurnBegan') turn = event.turn;
      if (event.type === 'Destroyed')
        losses.push({ unit: event.unit, cause: event.cause, hex: event.hex, turn, at });
      countRoll(luck, event, scenario.ruleset);
    }
  });
  const figures = figuresByTurn(source, viewer, measure, (at) =>
    beforeTurn(source.viewAt(at - 1, viewer), log[at] ?? []),
  );
  return { figures, losses, luck, outcome };
}
