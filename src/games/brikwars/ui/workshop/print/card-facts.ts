import { isolated } from '../../../../../core/text.ts';
import { troopersIn } from '../../../rules/design/crew.ts';
import type { Design, MachineDesign, RobotDesign, Trooper } from '../../../rules/design/design.ts';
import type { RobotStats, Stats, SystemStats } from '../../../rules/design/stat-types.ts';
import { printDice } from '../../../rules/dice.ts';
import { equipmentText, SYSTEM_NAMES } from '../wording.ts';

type Fact = readonly [label: string, text: string];

/** A fact with nothing to say is left out. */
const fact = (label: string, ...parts: readonly (string | false | 0 | undefined)[]): Fact[] =>
  parts.some(Boolean) ? [[label, parts.filter(Boolean).join(', ')]] : [];

const systemFact = (system: SystemStats): Fact[] =>
  fact(
    SYSTEM_NAMES[system.kind],
    `Move ${system.move}"`,
    `acceleration ${system.acceleration}"`,
    `Class ${system.class}`,
    system.turnsInPlace && 'turns in place',
  );

const robotFacts = ({ torso, extraControls }: RobotDesign, stats: RobotStats): Fact[] => [
  ...fact(
    'Torso',
    `Size ${torso.size}`,
    `Power ${torso.power}`,
    extraControls && `extra controls: ${extraControls}`,
  ),
  ...stats.systems.flatMap(systemFact),
  ...fact('Jump jets', stats.jetAcceleration && `${stats.jetAcceleration}" of acceleration`),
];

const equipmentFacts = ({ equipment = [] }: Trooper): Fact[] =>
  equipment.flatMap((name) => fact(name, equipmentText(name)));

function crewFacts(design: MachineDesign, stats: Exclude<Stats, { kind: 'trooper' }>): Fact[] {
  const crew = [...(stats.pilot ? [stats.pilot] : []), ...stats.gunners];
  const extras = design.kind === 'building' ? design.features : design.modifications;
  const cabin = design.kind !== 'building' && design.cabin;
  return [
    ...troopersIn(design).flatMap(({ role, trooper }, n) => {
      const member = crew[n];
      const figures = member ? [`Skill ${printDice(member.skill)}`, `Armor ${printDice(member.armor)}`] : [];
      return fact(role, isolated(trooper.base), ...figures, ...(trooper.equipment ?? []));
    }),
    ...fact('Cabin', cabin === 'open' && 'open top', cabin === 'slits' && 'gun slits'),
    ...fact('Also has', ...(extras ?? []).map(({ name }) => isolated(name))),
  ];
}

/** What a card says beyond its figures and its tables. */
export function factsOf(design: Design, stats: Stats): Fact[] {
  if (design.kind === 'trooper') return equipmentFacts(design);
  if (stats.kind === 'trooper') return [];
  const own: Fact[] = [];
  if (design.kind === 'robot' && stats.kind === 'robot') own.push(...robotFacts(design, stats));
  if (design.kind === 'vehicle' && stats.kind === 'vehicle')
    own.push(
      ...fact('Riders', design.riders && `${design.riders}, and it moves ${stats.emptyMove}" with none`),
      ...fact('Runway', stats.runway && `${stats.runway}"`),
      ...fact('Controls', design.noControls && 'none, so it only goes straight'),
    );
  if (design.kind === 'building')
    own.push(
      ...fact('Floors', ...(design.floors ?? []).map(({ span }) => `${span}" across`)),
      ...fact('Walls', ...(design.walls ?? []).map(({ length, height }) => `${length}" by ${height}"`)),
      ...fact('Runway nets', design.tripwires && String(design.tripwires)),
    );
  return [...own, ...crewFacts(design, stats)];
}
