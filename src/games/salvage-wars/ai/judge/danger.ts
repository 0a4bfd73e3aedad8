import { enemyOf } from '../../../../core/sides.ts';
import { distance } from '../../../../hex/coords.ts';
import { gridOf, type Cell } from '../../../../hex/grid.ts';
import { isInStrikingRange, missileKindFor } from '../../rules/combat/missiles.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { complexesOf, flies, ratingsOf } from '../../rules/lookup.ts';
import type { Unit, UnitType } from '../../rules/pieces.ts';
import type { PublicState } from '../../rules/state.ts';
import { cellOf, type TravelTimes } from '../travel.ts';
import { ANY_AIM } from './aims.ts';
import { chancesOf, combatTable } from './chances.ts';
import { hasLastWord, isFighter, isThreat, type Outlook } from './outlook.ts';
import { strengthAt, zoneOf } from './range.ts';

/** The chance that a unit is destroyed in the enemy's next turn if it ends this one in a hex. */
export type Peril = (cell: Cell) => number;

/** Friends this near are taken to draw their share of the enemy's fire. */
const COMPANY = 3;

/** A sortie leaves a DB spent and exposed, so it takes only some of its chances, unless the prize is another DB. */
const SORTIE_CHANCE = 0.4;
const DOGFIGHT_CHANCE = 0.9;

/** A missile that needs a second turn can often be outrun. */
export const LATE_MISSILE = 0.3;

/** How much more the risk of being caught inside the Neutral complex counts than its bare chance. */
const TRAP = 1.5;

/** The strength that each enemy type could bring against each hex next turn. */
function pressures({ state, theirs }: Outlook): Map<UnitType, TravelTimes> {
  const fields = new Map<UnitType, TravelTimes>();
  for (const enemy of theirs) {
    if (!isThreat(state, enemy)) continue;
    const field = fields.get(enemy.type) ?? new Float32Array(gridOf(state.scenario.map).cells.length);
    fields.set(enemy.type, field);
    const { indexes, strengths } = zoneOf(state, enemy.type, cellOf(state, enemy));
    for (let n = 0; n < indexes.length; n++) {
      const index = indexes[n] ?? 0;
      field[index] = (field[index] ?? 0) + (strengths[n] ?? 0);
    }
  }
  return fields;
}

/** The chance of a kill by the missiles that are already on their way to a unit. */
export function chaseRisk(state: PublicState, unit: Unit, cell: Cell): number {
  const { ruleset } = state.scenario;
  let chance = 0;
  for (const { target, hex, kind } of state.missiles)
    if (target === unit.id && isInStrikingRange(state, hex, { ...unit, hex: cell.hex }))
      chance += chancesOf(ruleset, ruleset.missiles.strength[kind], strengthAt(state, unit.type, cell)).DE;
  return chance;
}

/** The chance of a kill by the enemy's complexes and missiles. */
function gunfire(
  { state, side }: Outlook,
  unit: Unit,
  company: number,
): (cell: Cell, defence: number) => number {
  const { ruleset, builtMissiles } = state.scenario;
  const { range, speed, strength } = ruleset.missiles;
  const kind = missileKindFor(state, unit);
  const lateShare = kind === 'air' ? 0 : LATE_MISSILE;
  const guns = complexesOf(state, enemyOf(side)).map((complex) => ({
    hex: complex.hex,
    strength: strengthOf(state, complex).value,
    launchers: builtMissiles && complex.missiles[kind] === 0 ? 0 : ratingsOf(state, complex).launchers,
  }));
  return (cell, defence) => {
    let chance = 0;
    for (const gun of guns) {
      const away = distance(gun.hex, cell.hex);
      if (away <= ruleset.combat.range) chance += chancesOf(ruleset, gun.strength, defence).DE / company;
      if (away > range) continue;
      const volley = gun.launchers * (away <= speed ? 1 : lateShare);
      chance += (chancesOf(ruleset, strength[kind], defence).DE * volley) / company;
    }
    return chance + chaseRisk(state, unit, cell);
  };
}

/** Surveys the enemy's reach once, for judging any of the active side's units in any hex. */
export function surveyDanger(outlook: Outlook): (unit: Unit) => Peril {
  const { state, side, theirAims } = outlook;
  const { lethality, bestKill } = combatTable(state.scenario.ruleset);
  const fields = [...pressures(outlook)];
  // Those inside the Neutral complex fall with it, and each of them is one more reason to attack it.
  const shelters = new Map(
    complexesOf(state, side).map((complex) => [
      cellOf(state, complex),
      complex.grade === 'neutral' ? outlook.neutralRisk * TRAP : 0,
    ]),
  );
  return (unit) => {
    if (hasLastWord(state)) return () => 0;
    const airborne = flies(state, unit.type);
    const friends = state.units.filter(
      (other) =>
        other.side === side &&
        isFighter(state, other) === isFighter(state, unit) &&
        flies(state, other.type) === airborne &&
        distance(other.hex, unit.hex) <= COMPANY,
    );
    const company = Math.max(1, friends.length);
    const twins = Math.max(1, friends.filter(({ type }) => type === unit.type).length);
    const threats = fields
      .map(([type, field]) => {
        const aim = theirAims[type];
        const share = aim[unit.type] / (aim === ANY_AIM ? company : twins);
        const dives = flies(state, type);
        const keenness = dives ? (airborne ? DOGFIGHT_CHANCE : SORTIE_CHANCE) : 1;
        return { field, share: share * keenness, foiledByWoods: dives && !airborne };
      })
      .filter(({ share }) => share > 0);
    const guns = gunfire(outlook, unit, company);
    return (cell) => {
      const inside = shelters.get(cell);
      if (inside !== undefined) return inside;
      let attack = 0;
      for (const { field, share, foiledByWoods } of threats)
        if (!foiledByWoods || cell.terrain !== 'woods') attack += (field[cell.index] ?? 0) * share;
      const defence = strengthAt(state, unit.type, cell);
      return Math.min(bestKill, (attack > 0 ? (lethality * attack) / defence : 0) + guns(cell, defence));
    };
  };
}
