import { best } from '../../../../core/best.ts';
import { enemyOf } from '../../../../core/sides.ts';
import { sum } from '../../../../core/sum.ts';
import { checkRoomToBuild, committedTypes, controlRating } from '../../rules/factory/limits.ts';
import { complexesOf, flies, ratingsOf, specOf } from '../../rules/lookup.ts';
import type { JobRequest } from '../../rules/orders.ts';
import { isProgrammed, type Complex, type UnitType } from '../../rules/pieces.ts';
import { checkReprogram } from '../../rules/programs.ts';
import { give } from '../draft.ts';
import { invadersOf } from '../judge/estimates.ts';
import { FIELD_SORTIES, forecast, rosterOf } from '../judge/forecast.ts';
import { printedStrength, type Outlook } from '../judge/outlook.ts';

import { openJob, payJob, processBest } from './jobs.ts';
import { bestTarget, enemyArmy, reprogramAll } from './programs.ts';

/** An SB needs about this many turns to earn its keep. */
const PAYBACK_TURNS = 9;

/** Beyond the first, each SB needs this many fighters to go with it. */
const ESCORT = 3;

/** In the last turns a BOPPER scores no more than its RPs would, so processing comes first. */
const CLOSING_TURNS = 3;

/** Types are compared by what this many RPs of each would add. */
const TRIAL_RP = 5;

/** How much a shortage of places under the control rating tells against small BOPPERs. */
const CROWDING = 1;

function wantsSalvager(outlook: Outlook, committed: readonly UnitType[]): boolean {
  const { table, side, style, turnsLeft } = outlook;
  if (turnsLeft < PAYBACK_TURNS || Object.keys(table.sites).length + table.debris.length === 0) return false;
  if (
    printedStrength(table, invadersOf(outlook)) >
    table.scenario.ruleset.complexes[outlook.home.grade].strength
  )
    return false;
  const bp = sum(complexesOf(table, side), (complex) => ratingsOf(table, complex).buildPoints);
  const salvagers = committed.filter((type) => type === 'SB').length;

  return salvagers < Math.round(bp * style.salvagers) && salvagers * ESCORT <= committed.length - salvagers;
}

/** The type that would help most in a battle with the enemy's present force. */
function chooseType(outlook: Outlook, complex: Complex): UnitType | undefined {
  const { table, side, style, ourAims } = outlook;
  const committed = committedTypes(table, side);
  const room = controlRating(table, side) - committed.length;
  if (room <= 0) return undefined;
  const types = table.scenario.sides[side].types.filter((type) => !checkRoomToBuild(table, side, type));
  if (types.includes('SB') && wantsSalvager(outlook, committed)) return 'SB';
  const roster = rosterOf(
    table,
    committed.map((type) => ({ type })),
  );
  const enemy = enemyArmy(outlook);
  const army = { roster, aims: ourAims, sorties: FIELD_SORTIES, support: 0 };
  const present = forecast(table, army, enemy);
  // The fewer places are left under the control rating, the more a big BOPPER is worth beside a small one.
  const placeCost = (CROWDING * (complex.rp + TRIAL_RP)) / room;
  return best(types, (type) => {
    const { strength, cost, attacks } = specOf(table, type);
    if (attacks === 'never') return -Infinity;
    const larger = new Map(roster).set(
      type,
      (roster.get(type) ?? 0) + (TRIAL_RP * strength) / Math.max(1, cost),
    );
    const edge =
      isProgrammed(type) && attacks === 'program' && !checkReprogram(table, side, type)
        ? bestTarget(outlook, larger, ourAims, type, enemy).edge
        : forecast(table, { ...army, roster: larger }, enemy);
    return (Math.max(0.01, edge - present) * style.taste[type] * cost) / (cost + placeCost);
  });
}

/** A batch to top up whichever kind is running out while the enemy has a use for it. */
function missileBatch({ table, side, theirs }: Outlook, complex: Complex): JobRequest | undefined {
  const { builtMissiles, ruleset, sides } = table.scenario;
  if (!builtMissiles || complex.jobs.some(({ work }) => work.kind === 'missiles')) return undefined;
  const { launchers } = ratingsOf(table, complex);
  const { size } = ruleset.missiles.batch;
  const needsAir = complex.missiles.air < launchers && theirs.some(({ type }) => flies(table, type));
  const needsGround = complex.missiles.ground < launchers * 2 && sides[enemyOf(side)].types.length > 0;
  if (!needsAir && !needsGround) return undefined;
  const air = needsAir ? Math.ceil(size / 2) : 0;
  return { kind: 'missiles', missiles: { ground: size - air, air } };
}

/** Gives one order that spends BPs, or says that none is worth giving. */
function spend(outlook: Outlook, complex: Complex): boolean {
  const { draft, table, side, turnsLeft } = outlook;
  const bpLeft = complex.bp + turnsLeft * ratingsOf(table, complex).buildPoints;
  const process = (): boolean => processBest(draft, complex, bpLeft);
  const isClosing = turnsLeft < CLOSING_TURNS && invadersOf(outlook).length === 0;
  if ((isClosing || table.scenario.sides[side].scorePerRp > 0) && process()) return true;
  if (complex.jobs.some((job) => job.work.kind !== 'process' && payJob(draft, complex, job))) return true;
  if (complex.rp === 0) return process();
  const batch = missileBatch(outlook, complex);
  if (batch && openJob(draft, complex, batch)) return true;
  const type = chooseType(outlook, complex);
  if (!type) return process();
  // BPs go into a BOPPER that cannot yet be paid for only when they would otherwise be lost.
  if (specOf(table, type).cost > complex.rp && process()) return true;
  return openJob(draft, complex, { kind: 'build', type }) || process();
}

/** Drafts the factory phase up to its end, or up to a roll for RPs. */
export function planFactory(outlook: Outlook): void {
  const { draft, table, side } = outlook;
  for (const complex of complexesOf(table, side))
    while (complex.bp > 0 && spend(outlook, complex)) if (draft.uncertain) return;
  reprogramAll(outlook);
  give(draft, { type: 'endPhase' });
}
