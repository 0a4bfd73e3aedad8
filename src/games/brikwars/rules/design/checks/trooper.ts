import { sum } from '../../../../../core/sum.ts';
import { listOf, quoted } from '../../../../../core/text.ts';
import type { DesignRules } from '../../ruleset.ts';
import { SPACEMAN, type Trooper } from '../design.ts';
import { broken, doubtful, type Problems } from '../problem.ts';
import { trooperStats } from '../trooper-stats.ts';
import { checkNotForBases } from './parts.ts';

function* checkHands({ weapons = [], equipment = [] }: Trooper, rules: DesignRules): Problems {
  const held = [
    ...weapons.map(({ weapon: name }) => ({ name, hands: rules.weapons[name].twoHanded ? 2 : 1 })),
    ...equipment.map((name) => ({ name, hands: rules.equipment[name].hands ?? 0 })),
  ].filter(({ name, hands }) => hands > 0 && name !== 'Fist');
  const needed = sum(held, ({ hands }) => hands);
  if (needed <= rules.hands) return;
  const names = held.map(({ name, hands }) => (hands > 1 ? `${name} (two-handed)` : name));
  yield broken(
    '3.1',
    ['weapons'],
    `${listOf(names)} take ${needed} hands.`,
    `Drop something, until ${rules.hands} hands are enough.`,
  );
}

function* checkHeavyWeapons({ weapons = [], equipment = [] }: Trooper, rules: DesignRules): Problems {
  let mounts = equipment.filter((name) => name === 'Waist Mount').length;
  const hasMount = mounts > 0;
  for (const [n, { weapon }] of weapons.entries()) {
    const { kind, mk } = rules.weapons[weapon];
    const path = ['weapons', n];
    if (kind === 'massDriver') yield* checkNotForBases(weapon, path, rules);
    else if (kind === 'bomb')
      yield broken('7.1.1', path, `Only a Flyer can carry a ${weapon}.`, 'Take a Time Bomb instead.');
    else if (mk > 0 && mounts-- <= 0) {
      const mend = hasMount ? 'The Waist Mount holds only one, so drop this.' : 'It needs a Waist Mount.';
      yield broken('3.2', path, `The ${weapon} is a vehicle’s weapon.`, mend);
    }
  }
}

export function* checkTrooper(trooper: Trooper, rules: DesignRules): Problems {
  const { equipment = [] } = trooper;
  if (!trooper.custom && trooper.base !== SPACEMAN) {
    const mend = `Enter its own move, armor, skill and cost, or make it a ${SPACEMAN}.`;
    yield broken('2', ['base'], `The rules give no figures for ${quoted(trooper.base)}.`, mend);
  }
  yield* checkHands(trooper, rules);
  yield* checkHeavyWeapons(trooper, rules);
  for (const name of new Set(equipment)) {
    const { most = Infinity } = rules.equipment[name];
    const carried = equipment.filter((item) => item === name).length;
    if (carried <= most) continue;
    yield broken(
      '3.2',
      ['equipment', equipment.lastIndexOf(name)],
      `It carries ${name} ${carried} times.`,
      `Keep only ${most}.`,
    );
  }
  if (trooperStats(trooper, rules).move === 0 && trooper.custom?.move !== 0) {
    yield doubtful(
      '3.1',
      ['weapons'],
      'It carries too much to move.',
      'Drop something, or add Powered Epaulets.',
    );
  }
}
