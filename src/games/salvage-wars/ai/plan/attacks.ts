import { best } from '../../../../core/best.ts';
import { distance } from '../../../../hex/coords.ts';
import { checkOrder } from '../../rules/act.ts';
import { missileKindFor } from '../../rules/combat/missiles.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import { complexesOf, flies, unitsOf } from '../../rules/lookup.ts';
import type { Order, OrderOf } from '../../rules/orders.ts';
import { isComplex, type Complex, type Unit } from '../../rules/pieces.ts';
import { chancesOf } from '../judge/chances.ts';
import type { Outlook } from '../judge/outlook.ts';
import { cellOf } from '../travel.ts';
import { Placing } from './placing.ts';
import { allQuarries, type Quarry } from './quarries.ts';
import { planStrikes, type Strike } from './strikes.ts';

/** The chance that a missile which needs a second turn still finds a ground unit, and a DB. */
const CATCHES = { ground: 0.6, air: 0.1 };

/** A missile that had to be built is kept unless it can expect this many RPs. */
const MISSILE_WORTH = 0.2;

/** The attacks that some units can make from where they stand, the best first. */
export function strikesInPlace(
  outlook: Outlook,
  units: readonly Unit[],
  quarries: readonly Quarry[],
  safeOnly = false,
): Strike[] {
  const { table } = outlook;
  const movers = units.map((unit) => ({
    unit,
    options: [{ cell: cellOf(table, unit), path: [], worth: 0 }],
  }));
  return planStrikes(outlook, new Placing(table, movers), movers, quarries, safeOnly);
}

export const attackOrder = ({ quarry, strikers }: Strike): OrderOf<'attack'> => ({
  type: 'attack',
  attackers: strikers.map(({ unit }) => unit.id),
  target: quarry.piece.id,
});

interface Shot {
  readonly order: Order;
  readonly gain: number;
}

function bestShot({ draft }: Outlook, shots: readonly Shot[], least: number): Order | undefined {
  return best(shots, ({ order, gain }) =>
    gain > least && !checkOrder(draft.state, order) ? gain : -Infinity,
  )?.order;
}

function missileShots(
  { table }: Outlook,
  complex: Complex,
  quarries: readonly Quarry[],
  strikes: readonly Strike[],
): Shot[] {
  const { ruleset } = table.scenario;
  return quarries.flatMap((quarry): Shot[] => {
    const { piece } = quarry;
    const away = distance(complex.hex, piece.hex);
    if (complex.launches === 0 || isComplex(piece) || away > ruleset.missiles.range) return [];
    const kind = missileKindFor(table, piece);
    const { DE, DR } = chancesOf(ruleset, ruleset.missiles.strength[kind], quarry.defence);
    const hit = DE * quarry.DE + DR * quarry.DR;
    // A hit now would take the target away from the BOPPERs that have closed in on it.
    const planned = strikes.find((strike) => strike.quarry === quarry)?.gain ?? 0;
    const spoiled = planned * (DE + (flies(table, piece.type) ? 0 : DR / 2));
    const gain = away <= ruleset.missiles.speed ? hit - spoiled : hit * CATCHES[kind];
    return [{ order: { type: 'launch', complex: complex.id, target: piece.id }, gain }];
  });
}

function gunShots({ table }: Outlook, complex: Complex, quarries: readonly Quarry[]): Shot[] {
  const { ruleset } = table.scenario;
  return quarries
    .filter(({ piece }) => complex.mayAttack && distance(complex.hex, piece.hex) <= ruleset.combat.range)
    .map((quarry) => {
      const { DE, DR } = chancesOf(ruleset, strengthOf(table, complex).value, quarry.defence);
      const order = { type: 'attack', attackers: [complex.id], target: quarry.piece.id } as const;
      return { order, gain: DE * quarry.DE + DR * quarry.DR };
    });
}

/** The next order of the attack phase: missiles, then BOPPERs, then the complexes at whatever is left. */
export function nextAttack(outlook: Outlook): Order {
  const { table, side } = outlook;
  const quarries = allQuarries(outlook);
  const strikes = strikesInPlace(outlook, unitsOf(table, side), quarries);
  const complexes = complexesOf(table, side);
  const missiles = table.combatBegun
    ? []
    : complexes.flatMap((complex) => missileShots(outlook, complex, quarries, strikes));
  return (
    bestShot(outlook, missiles, table.scenario.builtMissiles ? MISSILE_WORTH : 0) ??
    bestShot(
      outlook,
      strikes.map((strike) => ({ order: attackOrder(strike), gain: strike.gain })),
      0,
    ) ??
    bestShot(
      outlook,
      complexes.flatMap((complex) => gunShots(outlook, complex, quarries)),
      0,
    ) ?? { type: 'endPhase' }
  );
}
