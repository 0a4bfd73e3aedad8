import type { Path } from '../../../../core/data.ts';
import { isolated } from '../../../../core/text.ts';
import { diceOf, meanOf, type Dice } from '../dice.ts';
import type { DesignRules } from '../ruleset.ts';
import type { Brain, Extra, Trooper } from './design.ts';
import type { Line, TrooperStats } from './stat-types.ts';
import { trooperStats } from './trooper-stats.ts';
import { linesOf, roundUp, shown, worked } from './working.ts';

export interface Crew {
  readonly pilot?: Trooper;
  readonly gunners?: readonly Trooper[];
  readonly brains?: readonly Brain[];
}

export const troopersIn = ({
  pilot,
  gunners = [],
}: Crew): { trooper: Trooper; role: string; path: Path }[] => [
  ...(pilot ? [{ trooper: pilot, role: 'Pilot', path: ['pilot'] }] : []),
  ...gunners.map((trooper, n) => ({ trooper, role: `Gunner ${n + 1}`, path: ['gunners', n] })),
];

export const brainName = (brains: readonly Brain[], n: number): string =>
  brains.length > 1 ? `Brain ${n + 1}` : 'Brain';

/** `classes` totals the Class numbers that a driver pays for, or null where nothing can be driven. */
function brainBill(brains: readonly Brain[], classes: number | null, { robot }: DesignRules): Line[] {
  return brains.map((brain, n) => {
    const dice = meanOf(diceOf(brain.skill)) / meanOf(diceOf(robot.brainDie));
    const drives = brain.drives && classes !== null;
    const cost = robot.brainDieCost * Math.max(0, dice) + (drives ? classes : 0);
    return linesOf('RV.4.1', ['brains', n], drives ? 'J' : 'B')(
      brainName(brains, n),
      roundUp(cost),
      `${robot.brainDieCost} for each ${robot.brainDie} of Skill${drives ? ' + the Class of every system' : ''}`,
      worked(`${robot.brainDieCost} × ${shown(dice)}${drives ? ` + ${classes}` : ''}`, cost),
    );
  });
}

interface CrewStats {
  readonly pilot: TrooperStats | null;
  readonly gunners: readonly TrooperStats[];
  readonly skill: Dice | null;
  readonly bill: readonly Line[];
}

export function crewStats(crew: Crew, rules: DesignRules, classes: number | null = null): CrewStats {
  const { brains = [] } = crew;
  const members = troopersIn(crew).map((member) => ({
    ...member,
    stats: trooperStats(member.trooper, rules),
  }));
  const all = members.map(({ stats }) => stats);
  const pilot = (crew.pilot && all[0]) ?? null;
  const gunners = all.slice(pilot ? 1 : 0);
  const wages = members.map(({ trooper, role, path, stats: { cost, bill } }) => {
    const numbers = bill.length > 1 ? worked(bill.map((line) => line.value).join(' + '), cost) : '';
    const formula = bill.length > 1 ? bill.map((line) => line.label).join(' + ') : undefined;
    return linesOf('2', path)(`${role}: ${isolated(trooper.base)}`, cost, formula, numbers);
  });
  const skill = pilot?.skill ?? (brains[0] ? diceOf(brains[0].skill) : (gunners[0]?.skill ?? null));
  return { pilot, gunners, skill, bill: [...brainBill(brains, classes, rules), ...wages] };
}

/** Outstanding modifications or features, which lie under `key`. */
export const extrasBill = (extras: readonly Extra[] | undefined, key: string, rule: string): Line[] =>
  (extras ?? []).map(({ name, cost }, n) => linesOf(rule, [key, n])(isolated(name), cost, 'Agreed price'));
