import { known } from '../../../../core/known.ts';
import type { Cell } from '../../../../hex/grid.ts';
import { isAreaWeapon, needsLine, rowOf } from '../../rules/combat/odds.ts';
import { canOpFireWith } from '../../rules/combat/op-fire-chance.ts';
import { isOnMap, possibleTypes, specOf } from '../../rules/lookup.ts';
import { TICKS_PER_MP, type Reserve, type Unit } from '../../rules/pieces.ts';
import {
  costOf,
  UNIT_TYPES,
  weaponsFor,
  type MobilityClass,
  type UnitType,
  type WeaponKind,
} from '../../rules/ruleset.ts';
import type { View } from '../../rules/view.ts';
import type { Chart } from '../chart.ts';
import type { Harm } from './harm.ts';

/** A unit's working weapons of one kind. A secret weapon counts as a share of each kind that it might be. */
export interface Arm {
  readonly kind: WeaponKind;
  readonly range: number;
  readonly needsLine: boolean;
  readonly area: boolean;
  readonly opFires: boolean;
  readonly harm: Harm;
  count: number;
  /** How many have yet to fire in this turn. */
  ready: number;
}

/** A unit as the computer sizes it up. One that is face down is taken for the commonest type. */
export interface Fighter {
  readonly piece: Unit | Reserve;
  /** Null while it is off the map. */
  readonly cell: Cell | null;
  readonly type: UnitType;
  /** Its type's place in `UNIT_TYPES`. */
  readonly target: number;
  readonly mobility: MobilityClass;
  /** Its SMA, in ticks. */
  readonly pace: number;
  readonly canEvade: boolean;
  /** Turns what `Harm` gives into the share of this unit that is lost. */
  readonly frailty: number;
  readonly worth: number;
  readonly arms: readonly Arm[];
}

export interface Placed extends Fighter {
  readonly cell: Cell;
}

/** The Helltank that must break through is the whole game. */
const RUNNER_WORTH = 90;

/** What losing a unit costs its side: its price, and whatever it would have gone on to win. */
function worthOf({ scenario }: View, { side }: Unit | Reserve, type: UnitType): number {
  const { ruleset, period, victory, recon, sides } = scenario;
  const cost = costOf(ruleset, period, type);
  if (victory.kind === 'breakthrough')
    return type === 'helltank' && side === victory.side ? RUNNER_WORTH : cost;
  if (victory.kind === 'hold') return side === victory.side ? cost + 3 : cost;
  return cost + (recon?.points ?? 0) * 0.8 + (type === 'helltank' ? (sides[side].escape?.points ?? 0) : 0);
}

function armsOf(view: View, chart: Chart, piece: Unit | Reserve, type: UnitType): Arm[] {
  const { scenario } = view;
  const weapons = piece.type === null ? [{ kind: null, used: false, disabled: false }] : piece.weapons;
  const arms: Arm[] = [];
  for (const weapon of weapons) {
    if (weapon.disabled) continue;
    const kinds = weapon.kind ? [weapon.kind] : weaponsFor(scenario.ruleset, scenario.period, type);
    for (const kind of kinds) {
      let arm = arms.find((each) => each.kind === kind);
      if (!arm) {
        arm = {
          kind,
          range: scenario.ruleset.weapons[kind].range,
          needsLine: needsLine(scenario, type, kind),
          area: isAreaWeapon(kind),
          opFires: canOpFireWith(kind),
          harm: chart.harm(type, rowOf(kind)),
          count: 0,
          ready: 0,
        };
        arms.push(arm);
      }
      arm.count += 1 / kinds.length;
      if (!weapon.used && !piece.evading) arm.ready += 1 / kinds.length;
    }
  }
  return arms;
}

export function fighterOf(view: View, chart: Chart, piece: Unit | Reserve): Fighter {
  const type = piece.type ?? known(possibleTypes(view, piece)[0], 'type of unit in this period');
  const { mobility, sma, ema } = specOf(view, type);
  const { destroyedAt } = view.scenario.ruleset.helltank;
  return {
    piece,
    cell: isOnMap(piece) ? chart.cell(piece.hex) : null,
    type,
    target: UNIT_TYPES.indexOf(type),
    mobility,
    pace: Math.max(1, (piece.wear?.allowance ?? sma) * TICKS_PER_MP),
    canEvade: ema !== null,
    frailty: type === 'helltank' ? 1 / Math.max(4, destroyedAt - piece.damage) : 1,
    worth: worthOf(view, piece, type),
    arms: armsOf(view, chart, piece, type),
  };
}

/** The share of a unit that one shot can be expected to destroy. */
export const lossTo = (harm: Harm, victim: Fighter, from: Cell, to: Cell, evading: boolean): number =>
  Math.min(1, harm.of(victim.target, from, to, evading && victim.canEvade) * victim.frailty);

export const reaches = (chart: Chart, arm: Arm, from: Cell, to: Cell): boolean =>
  chart.range(from, to) <= arm.range && (!arm.needsLine || chart.sees(from, to));
