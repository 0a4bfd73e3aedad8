import { SIDE_NAMES, SIDES } from '../../../../core/sides.ts';
import { checkOnMap } from '../../../../files/check-map.ts';
import type { Findings } from '../../../../files/findings.ts';
import { gridOf } from '../../../../hex/grid.ts';
import { freePlaces } from '../../rules/crew.ts';
import { LIMB_DAMAGE } from '../../rules/damage.ts';
import { findModel, modelAt, modelsOf, nameOf } from '../../rules/lookup.ts';
import { blankState } from '../../rules/new-game.ts';
import { resolutionOf } from '../../rules/resolution.ts';
import { rosterOf, type Piece } from '../../rules/roster.ts';
import type { PlacedModel, Position, Scenario } from '../../rules/scenario.ts';
import { whyNoGround } from '../../rules/setup/deployment.ts';
import { layOutModel } from '../../rules/setup/opening.ts';
import type { KnownState } from '../../rules/state.ts';
import { canEverAct } from '../../rules/victory.ts';

function checkDamage(
  report: Findings,
  { stats, arms }: Piece,
  { damage = [], lost = [] }: PlacedModel,
): void {
  const [limbs, systems] = stats.kind === 'robot' ? [stats.limbs, stats.systems] : [[], []];
  for (const [n, { kind, limb, system }] of damage.entries()) {
    const isOfLimb = LIMB_DAMAGE.some((each) => each === kind);
    if (stats.kind === 'trooper') report.fault(['damage', n], 'A trooper is either whole or dead.');
    else if (isOfLimb ? !limbs[limb ?? -1] : limb !== undefined)
      report.fault(
        ['damage', n],
        `"${kind}" ${isOfLimb ? 'needs the number of one of its limbs, from 0' : 'is not of a limb'}.`,
      );
    else if (system !== undefined && !systems[system])
      report.fault(['damage', n], 'It has no such propulsion system.');
  }
  for (const [n, weapon] of lost.entries())
    if (!arms[weapon]) report.fault(['lost', n], `It has no weapon ${weapon}. They count from 0.`);
}

function checkPlace(report: Findings, state: KnownState, piece: Piece, { hex }: PlacedModel): void {
  const name = nameOf(state, piece.id);
  if (!checkOnMap(report, gridOf(state.scenario.map), ['hex'], [hex], name)) return;
  const other = modelAt(state, hex);
  if (other && (piece.stats.kind !== 'trooper' || other.side !== piece.side || freePlaces(state, other) <= 0))
    report.fault(['hex'], `${name} cannot share ${hex} with ${nameOf(state, other.id)}.`, [hex]);
  const refusal = other ? null : whyNoGround(state, piece, hex);
  if (refusal?.code === 'woods') report.warn(['hex'], `${name} is a machine in the woods.`, [hex]);
  else if (refusal) report.fault(['hex'], `${name} cannot be there. ${refusal.reason}`, [hex]);
}

/** Lays the models out one by one, as the game will. */
export function checkPosition(report: Findings, scenario: Scenario, { turn, models }: Position): void {
  const resolution = resolutionOf(blankState(scenario, 0));
  const { state } = resolution;
  if (turn > scenario.lastTurn)
    report.error(['turn'], `Turn ${turn} is after the last turn, ${scenario.lastTurn}.`);
  for (const [n, placed] of models.entries()) {
    const own = report.at('models', n);
    const piece = rosterOf(scenario).pieces.get(placed.id);
    const sound = own.survives(() => {
      if (!piece)
        return own.fault(
          ['id'],
          'Neither army has this model. Rust’s are r1, r2 and so on, and Cobalt’s c1, c2.',
        );
      if (findModel(state, piece.id)) return own.fault(['id'], `${nameOf(state, piece.id)} is placed twice.`);
      checkPlace(own, state, piece, placed);
      checkDamage(own, piece, placed);
    });
    if (sound) layOutModel(resolution, placed);
  }
  for (const side of SIDES)
    if (!modelsOf(state, side).some((model) => canEverAct(state, model)))
      report.error(['models'], `${SIDE_NAMES[side]} has no model that can act, and would lose at once.`);
}
