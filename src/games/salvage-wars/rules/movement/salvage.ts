import { forRoll, nextRoll } from '../../../../core/dice.ts';
import { known } from '../../../../core/known.ts';
import { allowed, isRefusal, refuse, type Refusal } from '../../../../core/result.ts';
import { capital, count } from '../../../../core/text.ts';
import type { Hex } from '../../../../hex/coords.ts';
import { complexAt, getUnit, nextId, ownUnit, unitRef } from '../lookup.ts';
import type { OrderOf } from '../orders.ts';
import type { Chit, Salvage, Unit, Wreck } from '../pieces.ts';
import { emit, type OrderRule, type Resolution } from '../resolution.ts';
import type { PublicState } from '../state.ts';
import { nameOf } from '../wording.ts';

type SalvageOrder = 'pickUp' | 'tow' | 'dropWreck' | 'unloadChit' | 'loadRp' | 'unloadRp';

const checkSalvager = (unit: Unit): Refusal | null =>
  unit.type === 'SB'
    ? null
    : refuse('not-sb', '7.6', `Only an SB handles salvage, and ${nameOf(unit)} is not one.`);

/** An order for one of the active side's SBs in its move phase. */
function salvageRule<T extends SalvageOrder>(
  check: (state: PublicState, unit: Unit, order: OrderOf<T>) => Refusal | null,
  resolve: (resolution: Resolution, unit: Unit, order: OrderOf<T>) => void,
): OrderRule<T> {
  return {
    phases: ['move'],
    rule: '4.1',
    check(state, order) {
      const unit = ownUnit(state, order.unit);
      return isRefusal(unit) ? unit : (checkSalvager(unit) ?? check(state, unit, order));
    },
    resolve: (resolution, order) => resolve(resolution, getUnit(resolution.state, order.unit), order),
  };
}

function looseChit(state: PublicState, hex: Hex, id: string): Chit | undefined {
  const item = state.debris.find((debris) => debris.hex === hex && debris.item.id === id)?.item;
  return item?.kind === 'chit' ? item : undefined;
}

/** 7.6, 7.7 */
export const pickUp: OrderRule<'pickUp'> = salvageRule(
  (state, unit, { chit }) => {
    const name = nameOf(unit);
    const found = chit === undefined ? state.sites[unit.hex] : looseChit(state, unit.hex, chit);
    if (!found) return refuse('no-chit', '7.6', `There is no such chit in ${unit.hex}.`);
    if (unit.pickedUp) return refuse('picked-up', '7.6', `${name} has already picked up a chit this turn.`);
    if (unit.chit) return refuse('bins-full', '7.6', `${name} already carries a chit.`);
    if (unit.rp > 0) return refuse('bins-full', '7.6', `${name} carries RPs, so it has no room for a chit.`);
    if (unit.steps === 0) return null;
    return refuse(
      'has-moved',
      '7.6',
      `Picking up takes a whole move phase, and ${name} has moved. It can next turn.`,
    );
  },
  (resolution, unit, order) => {
    const { state } = resolution;
    const { hex, side } = unit;
    const taken = { type: 'PickedUp', unit: unitRef(unit), hex } as const;
    if (order.chit !== undefined) {
      return emit(resolution, {
        ...taken,
        chit: known(looseChit(state, hex, order.chit), order.chit),
        loose: true,
      });
    }
    const from = known(state.sites[hex], `site in ${hex}`);
    emit(resolution, {
      ...taken,
      chit: { kind: 'chit', id: nextId(state, 'chit'), grade: from },
      loose: false,
    });
    const roll = nextRoll(state);
    emit(resolution, {
      type: 'SiteDepleted',
      side,
      hex,
      roll,
      from,
      to: forRoll(state.scenario.ruleset.depletion[from], roll),
    });
  },
);

/** 7.8: the wreck that an SB could take in tow in one of these hexes, or why it could not. */
export function wreckToTow(
  state: PublicState,
  unit: Unit,
  id: string,
  hexes: readonly Hex[],
): { hex: Hex; wreck: Wreck } | Refusal {
  const refusal = checkSalvager(unit);
  if (refusal) return refusal;
  if (unit.tow) return refuse('towing', '7.8', `${nameOf(unit)} can tow only one wreck at a time.`);
  const debris = state.debris.find(({ hex, item }) => item.id === id && hexes.includes(hex));
  if (debris?.item.kind === 'wreck') return { hex: debris.hex, wreck: debris.item };
  return refuse('no-wreck', '7.8', `${nameOf(unit)} must be in a wreck’s hex to tow it.`);
}

export function hitch(resolution: Resolution, unit: Unit, wreck: Wreck): void {
  emit(resolution, { type: 'Towed', unit: unitRef(unit), hex: unit.hex, wreck });
}

export const tow: OrderRule<'tow'> = salvageRule(
  (state, unit, { wreck }) => {
    const found = wreckToTow(state, unit, wreck, [unit.hex]);
    return isRefusal(found) ? found : null;
  },
  (resolution, unit, order) =>
    hitch(resolution, unit, allowed(wreckToTow(resolution.state, unit, order.wreck, [unit.hex])).wreck),
);

export function putDown(resolution: Resolution, unit: Unit, item: Salvage | null): void {
  if (!item) return;
  const bay = complexAt(resolution.state, unit.hex)?.id ?? null;
  emit(resolution, { type: 'PutDown', unit: unitRef(unit), item, hex: unit.hex, bay });
}

export const dropWreck: OrderRule<'dropWreck'> = salvageRule(
  (_table, unit) => (unit.tow ? null : refuse('no-wreck', '7.8', `${nameOf(unit)} tows no wreck.`)),
  (resolution, unit) => putDown(resolution, unit, unit.tow),
);

const loadedAndUnloaded = (unit: Unit): Refusal =>
  refuse('load-and-unload', '7.9', `${nameOf(unit)} can load RPs or unload this turn, but not do both.`);

export const unloadChit: OrderRule<'unloadChit'> = salvageRule(
  (_table, unit) => {
    if (!unit.chit) return refuse('no-chit', '7.8', `${nameOf(unit)} carries no chit.`);
    return unit.loaded ? loadedAndUnloaded(unit) : null;
  },
  (resolution, unit) => putDown(resolution, unit, unit.chit),
);

function checkTransfer(state: PublicState, unit: Unit, rp: number): Refusal | null {
  if (!complexAt(state, unit.hex))
    return refuse('not-inside', '7.9', 'RPs are loaded and unloaded only inside a complex.');
  return rp < 1 ? refuse('no-rp', '7.9', 'Move at least 1 RP.') : null;
}

function transfer(resolution: Resolution, unit: Unit, { type, rp }: OrderOf<'loadRp' | 'unloadRp'>): void {
  const complex = known(complexAt(resolution.state, unit.hex), `complex in ${unit.hex}`).id;
  emit(resolution, { type: type === 'loadRp' ? 'RpLoaded' : 'RpUnloaded', unit: unitRef(unit), complex, rp });
}

/** 7.9 */
export const loadRp: OrderRule<'loadRp'> = salvageRule<'loadRp'>((state, unit, { rp }) => {
  const { cargo } = state.scenario.ruleset;
  const complex = complexAt(state, unit.hex);
  if (unit.unloaded) return loadedAndUnloaded(unit);
  if (unit.chit)
    return refuse('bins-full', '7.6', `${nameOf(unit)} carries a chit, so it has no room for RPs.`);
  if (unit.rp + rp > cargo) return refuse('bins-full', '7.9', `An SB carries at most ${count(cargo, 'RP')}.`);
  if (complex && rp > complex.rp) {
    return refuse('no-rp', '7.9', `${capital(nameOf(complex))} has ${count(complex.rp, 'RP')} in stock.`);
  }
  return checkTransfer(state, unit, rp);
}, transfer);

export const unloadRp: OrderRule<'unloadRp'> = salvageRule<'unloadRp'>((state, unit, { rp }) => {
  if (rp > unit.rp) return refuse('no-rp', '7.9', `${nameOf(unit)} carries ${count(unit.rp, 'RP')}.`);
  return unit.loaded ? loadedAndUnloaded(unit) : checkTransfer(state, unit, rp);
}, transfer);

/** The salvage orders that make sense where an SB stands, whether or not the rules allow each just now. */
export function salvageOptions(state: PublicState, unit: Unit): OrderOf<SalvageOrder>[] {
  if (checkSalvager(unit)) return [];
  const { id, hex } = unit;
  const options: OrderOf<SalvageOrder>[] = [];
  const complex = complexAt(state, hex);
  if (state.sites[hex]) options.push({ type: 'pickUp', unit: id });
  for (const { item } of state.debris.filter((debris) => debris.hex === hex)) {
    options.push(
      item.kind === 'chit'
        ? { type: 'pickUp', unit: id, chit: item.id }
        : { type: 'tow', unit: id, wreck: item.id },
    );
  }
  if (unit.chit) options.push({ type: 'unloadChit', unit: id });
  if (unit.tow) options.push({ type: 'dropWreck', unit: id });
  if (complex && unit.rp > 0) options.push({ type: 'unloadRp', unit: id, rp: unit.rp });
  const room = Math.min(state.scenario.ruleset.cargo - unit.rp, complex?.rp ?? 0);
  if (room > 0) options.push({ type: 'loadRp', unit: id, rp: room });
  return options;
}
