import { ranked } from '../../../../../core/best.ts';
import { allowed } from '../../../../../core/result.ts';
import { SIDE_NAMES } from '../../../../../core/sides.ts';
import { count, listOf } from '../../../../../core/text.ts';
import { MARK_COLOURS, type Marks } from '../../../../../ui/play/intent.ts';
import { setSelection } from '../../../../../ui/play/picking.ts';
import { firerOf, weaponOf } from '../../../rules/combat/aim.ts';
import { dodgers } from '../../../rules/combat/fire.ts';
import { legalVolley, moverOf, opFireShots, type OpShot } from '../../../rules/combat/op-fire.ts';
import { getUnit } from '../../../rules/lookup.ts';
import type { Unit } from '../../../rules/pieces.ts';
import { anyHit, chanceOf, type Chance } from '../../../rules/preview/chances.ts';
import { watchersOf } from '../../../rules/preview/outlook.ts';
import type { View } from '../../../rules/view.ts';
import { fullName, groundText, unitName } from '../../table/phrases.ts';
import { give } from '../actions.ts';
import { executionKey } from '../automatic.ts';
import { spreadText } from '../odds-text.ts';
import type { Scope } from '../scope.ts';
import { isVeiled } from '../secrets.ts';
import { chanceMarks } from './fire.ts';
import { inspect, type Mode } from './mode.ts';

export function opFireChance(view: View, shot: OpShot): Chance {
  const unit = getUnit(view, shot.unit);
  return chanceOf(view, firerOf(unit, allowed(weaponOf(view, unit, shot.weapon)).kind), moverOf(view));
}

/** The volley on offer stops adding weapons at this chance, in sixths. Each one that fires is lost for the turn. */
const LIKELY = 4.5;

/** The likeliest shots first. A Helltank survives a hit, so it draws them all. */
function offeredVolley(view: View): OpShot[] {
  const shots = legalVolley(
    view,
    ranked(opFireShots(view), (shot) => opFireChance(view, shot).standing[1]),
  );
  const chances = shots.map((shot) => opFireChance(view, shot));
  return moverOf(view).type === 'helltank'
    ? shots
    : shots.filter((_, n) => anyHit(chances.slice(0, n))[1] < LIKELY);
}

export const volleyOf = ({ view, selection }: Scope): readonly OpShot[] =>
  selection.volley ?? offeredVolley(view);

/** Units that may have a shot which a shared screen is not showing. */
export const veiledWatchers = (view: View): Unit[] =>
  watchersOf(view, moverOf(view), moverOf(view).hex).filter(isVeiled);

export const volleyText = (scope: Scope): string =>
  spreadText(anyHit(volleyOf(scope).map((shot) => opFireChance(scope.view, shot))));

export const fireVolley = (scope: Scope): void => give(scope, { type: 'opFire', shots: volleyOf(scope) });
export const wait = (scope: Scope): void => give(scope, { type: 'opFire', shots: [] });

export function letItPass(scope: Scope): void {
  setSelection(scope.session, { passing: executionKey(scope.view) });
}

export const opFireMode: Mode = {
  prompt(scope) {
    const { view } = scope;
    const { ruleset } = view.scenario;
    const mover = moverOf(view);
    const volley = volleyOf(scope);
    const firers = [...new Set(volley.map(({ unit }) => unitName(ruleset, getUnit(view, unit))))];
    const news = `${fullName(ruleset, mover)} enters ${groundText(view.scenario, mover.hex)}`;
    if (volley.length > 0)
      return `${news}: ${volleyText(scope)} to hit it with ${firers.length > 2 ? count(firers.length, 'unit') : listOf(firers)}.`;
    if (opFireShots(view).length > 0) return `${news}. Choose who fires.`;
    return veiledWatchers(view).length > 0
      ? `${news}: a unit with a secret may have a shot.`
      : `${news}. You have no shot, but ${SIDE_NAMES[mover.side]} cannot tell.`;
  },
  marks(scope): Marks {
    const { hex } = moverOf(scope.view);
    const from = [...new Set(volleyOf(scope).map(({ unit }) => getUnit(scope.view, unit).hex))];
    const colour = MARK_COLOURS.danger;
    return {
      zones: [{ hexes: [hex], colour, pattern: 'crosshair' }],
      routes: from
        .filter((start) => start !== hex)
        .map((start) => ({ hexes: [start, hex], colour, dashed: true, arrow: true })),
      labels: from.length > 0 ? [{ hex, text: volleyText(scope), colour }] : [],
    };
  },
  // A pause can come under a click that was meant for something else, so the map never fires.
  intent: inspect,
};

/** The shot that is waiting, against each unit that may evade it. */
export function dodgeChances(view: View): Chance[] {
  const { pause } = view;
  return pause?.kind === 'evade' ? dodgers(view).map((unit) => chanceOf(view, pause.firer, unit)) : [];
}

export const dodgersOf = ({ view, selection }: Scope): readonly string[] =>
  selection.dodgers ?? dodgers(view).map(({ id }) => id);
export const dodge = (scope: Scope): void => give(scope, { type: 'dodge', units: dodgersOf(scope) });
export const stand = (scope: Scope): void => give(scope, { type: 'dodge', units: [] });

export const dodgeText = ({ standing, evading }: Chance): string =>
  `${spreadText(standing)} if it stands, ${spreadText(evading ?? standing)} if it evades`;

export const evadeMode: Mode = {
  prompt({ view }) {
    const { ruleset } = view.scenario;
    const [chance, ...others] = dodgeChances(view);
    const firer = fullName(ruleset, moverOf(view));
    if (!chance || others.length > 0)
      return `${firer} fires, and ${others.length + 1} of your units are in the way. Which evade?`;
    return `${firer} fires at your ${unitName(ruleset, chance.target)}: it hits ${dodgeText(chance)}.`;
  },
  marks({ view }) {
    const { hex: from } = moverOf(view);
    const chances = dodgeChances(view);
    const to = chances[0]?.target.hex ?? from;
    return {
      ...chanceMarks(chances),
      routes: to === from ? [] : [{ hexes: [from, to], colour: MARK_COLOURS.danger, arrow: true }],
    };
  },
  intent: inspect,
};
