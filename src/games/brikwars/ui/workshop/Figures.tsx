import type { ReactNode } from 'react';
import { signed } from '../../../../core/text.ts';
import type { Stats } from '../../rules/design/stat-types.ts';
import { printDice } from '../../rules/dice.ts';

type Figure = readonly [label: string, value: string | number, meaning: string];

const NONE = '–';

function ownFigures(stats: Stats): Figure[] {
  switch (stats.kind) {
    case 'robot': {
      const { mass, best, jump } = stats;
      return [
        ['Mass', mass, 'Its weight in Blox. Legs need as much Power to carry it.'],
        [
          'Accel.',
          best ? `${best.acceleration}"` : NONE,
          'How much further it can move than in its last turn.',
        ],
        [
          'Turning',
          best ? (best.turnsInPlace ? 'In place' : `Class ${best.class}`) : NONE,
          'Unless it turns in place, it goes its Class in inches between turns of 60°.',
        ],
        ['Jump', jump ? `${jump.distance}"` : NONE, 'How far it jumps. It clears half that height.'],
      ];
    }
    case 'vehicle':
      return [['Class', stats.class, 'From 1 for a one-piece vehicle to 4 for a large one.']];
    case 'trooper':
      if (stats.closeCombat === 0) return [];
      return [['Close combat', signed(stats.closeCombat), 'Added to hit, and to Damage, hand to hand.']];
    case 'building':
      return [
        ['Stories', stats.stories, 'One for each floor.'],
        ['Doors', stats.doors, 'The first is free.'],
        ['Computers', stats.computers, 'An enemy must take them all to take the building.'],
      ];
  }
}

/** The numbers that a player needs at the table. */
export function Figures({ stats, withCost = true }: { stats: Stats; withCost?: boolean }): ReactNode {
  const move: Figure = ['Move', `${stats.move}"`, 'The most that it moves in a turn.'];
  const figures: Figure[] = [
    ['Cost', stats.cost, 'In points, with its crew.'],
    ...(stats.kind === 'building' ? [] : [move]),
    ['Armor', printDice(stats.armor), 'Damage must beat this roll to do harm.'],
    [
      'Skill',
      stats.skill ? printDice(stats.skill) : NONE,
      'Rolled to hit: it must reach the weapon’s Usage Rating.',
    ],
    ...ownFigures(stats),
  ];
  return (
    <dl className="design-figures">
      {figures.slice(withCost ? 0 : 1).map(([label, value, meaning]) => (
        <div key={label} data-tip={meaning}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
