import { ruleTable, section, type Chapter, type RuleTable } from '../../../../core/rulebook/blocks.ts';
import { count, signed } from '../../../../core/text.ts';
import {
  EQUIPMENT,
  TROOPER_WEAPONS,
  type EquipmentSpec,
  type Ruleset,
  type WeaponName,
  type WeaponSpec,
} from '../../rules/ruleset.ts';
import { equipmentEffects } from '../equipment-words.ts';
import { B, inchesOrNone, J } from './statements.ts';

const notesOn = (weapon: WeaponSpec, name: WeaponName): string =>
  [
    weapon.mk > 0 && !name.startsWith(`Mk${weapon.mk} `) && `Mk${weapon.mk}`,
    weapon.size > 0 && `${count(weapon.size, 'dot')} long`,
    weapon.kind === 'close' && 'close combat',
    weapon.twoHanded && 'two hands',
    weapon.thrown && 'thrown',
    weapon.explosive && 'explodes',
    weapon.breaksOver > 0 && `at full tilt, breaks over ${weapon.breaksOver}`,
  ]
    .filter(Boolean)
    .join(', ');

export const weaponsTable = (
  caption: string,
  names: readonly WeaponName[],
  { weapons }: Ruleset,
): RuleTable =>
  ruleTable(
    caption,
    'B',
    ['Weapon', 'Points', 'Range', 'Usage', 'Move lost', 'Damage', 'Notes'],
    names.map((name) => {
      const { kind, cost, range, usage, penalty, damage } = weapons[name];
      return [
        name,
        String(cost),
        inchesOrNone(range),
        String(usage),
        inchesOrNone(penalty),
        kind === 'lance' ? 'a collision’s' : damage,
        notesOn(weapons[name], name),
      ];
    }),
  );

const limitsOf = ({ most, hands }: EquipmentSpec): string =>
  [most !== undefined && `${most} to a model`, hands && `takes ${count(hands, 'hand')}`]
    .filter(Boolean)
    .join(', ');

const equipmentTable = ({ equipment }: Ruleset): RuleTable =>
  ruleTable(
    'Equipment',
    'B',
    ['Item', 'Points', 'What it does', ['Limit', 'J']],
    EQUIPMENT.map((name) => [
      name,
      String(equipment[name].cost),
      equipmentEffects(name, equipment[name]),
      limitsOf(equipment[name]),
    ]),
  );

export const troopersChapter = ({ spaceMan, squad, battle }: Ruleset): Chapter => ({
  title: '2. Troopers',
  sections: [
    section(
      '2',
      'Troopers and squads',
      B(
        'Every **model** has four figures. Its **Move** is how many inches it can go in a turn. Its **Skill** is what it rolls to hit, and its **Armor** is what an enemy’s Damage has to beat. Its cost is in **points**, and an army may spend up to an agreed limit.',
      ),
      ruleTable(
        'The SpaceMan, before weapons and equipment',
        'B',
        ['Trooper', 'Move', 'Armor', 'Skill', 'Close combat', 'Points'],
        [
          [
            'SpaceMan',
            `${spaceMan.move}"`,
            spaceMan.armor,
            spaceMan.skill,
            signed(spaceMan.closeCombat ?? 0),
            String(spaceMan.cost),
          ],
        ],
      ),
      J(
        'Our texts give no other kind of **trooper**. You can enter your own, with the cost that you think fair.',
      ),
      B(
        `Troopers serve in a **squad** of ${squad.least} to ${squad.most}, one of whom has a CB. Each sets up within ${battle.coherency}" of another of its squad. They never run away.`,
      ),
      J('Once the battle has begun, a squad may spread out as it likes.'),
    ),
  ],
});

export function armouryChapter(ruleset: Ruleset): Chapter {
  const { hands, battle, vehicle, building } = ruleset;
  return {
    title: '3. Weapons and equipment',
    sections: [
      section(
        '3.1',
        'A trooper’s weapons',
        B(
          `A trooper has ${count(hands, 'hand')}, and a two-handed weapon fills two of them. A weapon’s **Usage Rating** is the Skill roll that it needs, and its **Damage** is rolled when it hits. Heavy ones slow their bearer.`,
        ),
        weaponsTable('Weapons for troopers', TROOPER_WEAPONS, ruleset),
        B(
          'A close combat weapon that has a range can also be fired that far. A grenade or time bomb whose Skill dice are all ones goes off in the hand.',
        ),
        B(
          `A **time bomb** is stuck on in close combat, and nothing gets it off. It explodes ${count(battle.fuse, 'turn')} later, wherever its bearer has gone.`,
        ),
        J(
          'It explodes as its setter’s turn begins. Guns and missiles never run out, but a thrown weapon, a time bomb or a bomb is used once.',
        ),
        B(
          `A vehicle can mount up to ${vehicle.sameTrooperWeapons} of any one of these weapons. Building one into a building costs ${building.trooperWeaponCost} points more. A lance is for ramming (rule 7.5).`,
        ),
      ),
      section(
        '3.2',
        'Equipment',
        equipmentTable(ruleset),
        B('A squad that has lost its CB moves only in every second turn.'),
        J(
          `So a trooper of that squad who moved last turn stays put, unless a friend with a CB is within ${battle.coherency}".`,
        ),
        B(
          `A Normal or Large Shield breaks under Damage of ${battle.shieldBreaks} times its own Armor, or more.`,
        ),
        J(
          'Troopers have no facing, so the best shield that is still whole always counts. A Jet Pack multiplies what is left of the Move after penalties. A Waist Mount bears one weapon.',
        ),
      ),
    ],
  };
}
