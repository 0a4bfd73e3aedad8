import { best } from '../../../../core/best.ts';
import { enemyOf } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { checkRoomToBuild, committedTypes, controlRating } from '../../rules/factory/limits.ts';
import { complexesOf, flies, ratingsOf, specOf, unitsOf } from '../../rules/lookup.ts';
import type { JobRequest } from '../../rules/orders.ts';
import { isProgrammed, type Complex, type UnitType } from '../../rules/pieces.ts';
import { checkReprogram } from '../../rules/programs.ts';
import { invadersOf, turnsFor } from '../judge/estimates.ts';
import { FIELD_SORTIES, forecast, rosterOf } from '../judge/forecast.ts';
import { printedStrength, troopsAmong, type Outlook } from '../judge/outlook.ts';
import { give } from '../order-plan.ts';
import { cellOf } from '../travel.ts';
import { guardsWanted } from './guards.ts';
import { openJob, payJob, processBest } from './jobs.ts';
import { bestTarget, enemyArmy, reprogramAll } from './programs.ts';

/** An SB needs about this many turns to earn its keep. */
const PAYBACK_TURNS = 9;

/** In the last turns a BOPPER scores no more than its RPs would, so processing comes first. */
const CLOSING_TURNS = 3;

/** Types are compared by what this many RPs of each would add. */
const TRIAL_RP = 5;

/** Troops this many turns from the BCPC can get beside it in this one. */
const GUARD_TURNS = 1.4;

function wantsSalvager(outlook: Outlook, committed: readonly UnitType[]): boolean {
  const { state, side, style, turnsLeft } = outlook;
  if (turnsLeft < PAYBACK_TURNS || Object.keys(state.sites).length + state.debris.length === 0) return false;
  if (
    printedStrength(state, invadersOf(outlook)) >
    state.scenario.ruleset.complexes[outlook.home.grade].strength
  )
    return false;
  const bp = sum(complexesOf(state, side), (complex) => ratingsOf(state, complex).buildPoints);
  const salvagers = committed.filter((type) => type === 'SB').length;

  return (
    salvagers < Math.round(bp * style.salvagers) && salvagers * style.escort <= committed.length - salvagers
  );
}

/** The type that would help most in a battle with the enemy's present force. */
function chooseType(outlook: Outlook, complex: Complex): UnitType | undefined {
  const { state, side, style, home, ourAims } = outlook;
  const committed = committedTypes(state, side);
  const room = controlRating(state, side) - committed.length;
  if (room <= 0) return undefined;
  const types = state.scenario.sides[side].types.filter((type) => !checkRoomToBuild(state, side, type));
  const inReach = troopsAmong(state, unitsOf(state, side)).filter(
    (unit) => turnsFor(state, unit, cellOf(state, home)) <= GUARD_TURNS,
  );
  if (complex === home && inReach.length < guardsWanted(outlook)) {
    const blockers = types.filter((type) => !flies(state, type));
    return best(
      blockers,
      (type) => (specOf(state, type).attacks === 'any' ? 0.5 : 0) - specOf(state, type).cost,
    );
  }
  if (types.includes('SB') && wantsSalvager(outlook, committed)) return 'SB';
  const roster = rosterOf(
    state,
    committed.map((type) => ({ type })),
  );
  const enemy = enemyArmy(outlook);
  const army = { roster, aims: ourAims, sorties: FIELD_SORTIES, support: 0 };
  const present = forecast(state, army, enemy);
  // The fewer places are left under the control rating, the more a big BOPPER is worth beside a small one.
  const placeCost = (complex.rp + TRIAL_RP) / room;
  return best(types, (type) => {
    const { strength, cost, attacks } = specOf(state, type);
    if (attacks === 'never') return -Infinity;
    const larger = new Map(roster).set(
      type,
      (roster.get(type) ?? 0) + (TRIAL_RP * strength) / Math.max(1, cost),
    );
    const edge =
      isProgrammed(type) && attacks === 'program' && !checkReprogram(state, side, type)
        ? bestTarget(outlook, larger, ourAims, type, enemy).edge
        : forecast(state, { ...army, roster: larger }, enemy);
    // Its liking for what is cheap fades as RPs pile up.
    const taste = style.taste[type] ** (flies(state, type) ? 1 : 1 / (1 + placeCost / TRIAL_RP));
    return Math.max(0.01, edge - present) * taste * (cost / (cost + placeCost)) ** style.crowding;
  });
}

/** A batch to top up whichever kind is running out while the enemy has a use for it. */
function missileBatch({ state, side, theirs }: Outlook, complex: Complex): JobRequest | undefined {
  const { builtMissiles, ruleset, sides } = state.scenario;
  if (!builtMissiles || complex.jobs.some(({ work }) => work.kind === 'missiles')) return undefined;
  const { launchers } = ratingsOf(state, complex);
  const { size } = ruleset.missiles.batch;
  const needsAir = complex.missiles.air < launchers && theirs.some(({ type }) => flies(state, type));
  const needsGround = complex.missiles.ground < launchers * 2 && sides[enemyOf(side)].types.length > 0;
  if (!needsAir && !needsGround) return undefined;
  const air = needsAir ? Math.ceil(size / 2) : 0;
  return { kind: 'missiles', missiles: { ground: size - air, air } };
}

/** Gives one order that spends BPs, or says that none is worth giving. */
function spend(outlook: Outlook, complex: Complex): boolean {
  const { planned, state, side, turnsLeft } = outlook;
  const bpLeft = complex.bp + turnsLeft * ratingsOf(state, complex).buildPoints;
  const process = (): boolean => processBest(planned, complex, bpLeft);
  const isClosing = turnsLeft < CLOSING_TURNS && invadersOf(outlook).length === 0;
  if ((isClosing || state.scenario.sides[side].scorePerRp > 0) && process()) return true;
  if (complex.jobs.some((job) => job.work.kind !== 'process' && payJob(planned, complex, job))) return true;
  if (complex.rp === 0) return process();
  const batch = missileBatch(outlook, complex);
  if (batch && openJob(planned, complex, batch)) return true;
  const type = chooseType(outlook, complex);
  if (!type) return process();
  // BPs go into a BOPPER that cannot yet be paid for only when they would otherwise be lost.
  if (specOf(state, type).cost > complex.rp && process()) return true;
  return openJob(planned, complex, { kind: 'build', type }) || process();
}

/** Drafts the factory phase up to its end, or up to a roll for RPs. */
export function planFactory(outlook: Outlook): void {
  const { planned, state, side } = outlook;
  for (const complex of complexesOf(state, side))
    while (complex.bp > 0 && spend(outlook, complex)) if (planned.uncertain) return;
  reprogramAll(outlook);
  give(planned, { type: 'endPhase' });
}
