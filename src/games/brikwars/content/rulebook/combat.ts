import { ruleTable, section, type Chapter, type RuleTable } from '../../../../core/rulebook/blocks.ts';
import { signed } from '../../../../core/text.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { B, J, X } from './statements.ts';

function modifiersTable({ shooting, battle, equipment }: Ruleset): RuleTable {
  const rows = [
    ['The target is in cover', shooting.cover],
    ['The target is in the air', shooting.flyer],
    ['The target’s engine is smoking (rule 7.3)', battle.smoke],
    ['The target wears a Cape', equipment.Cape.toBeHit ?? 0],
    ['The target is a whole wall or building (rule 8.2)', shooting.building],
    ['The target is an explosive that a model carries', battle.explosive],
    ['The same, on a machine that moved', battle.movingExplosive],
    ['The attacker is a rider (rule 7.1.2)', battle.rider],
    ['The attacker has a sore elbow (rule 7.3)', battle.bruise],
    ['The attacking limb is better than new (rule RV.3.3)', battle.limbUpgrade],
    ['The attacking limb has pins and needles (rule RV.3.3)', battle.limbTingle],
  ] as const;
  return ruleTable(
    'Add to the Skill roll',
    'B',
    ['When', 'Add'],
    rows.map(([when, amount]) => [when, signed(amount)]),
  );
}

export function combatChapter(ruleset: Ruleset): Chapter {
  const { battle } = ruleset;
  return {
    title: '4. Combat',
    sections: [
      section(
        '4.1',
        'Shooting and throwing',
        B(
          'Choose a target in range, and roll your Skill. You **hit** if the total, with its modifiers, reaches the weapon’s Usage Rating. Then roll the Damage against the target’s Armor. You **harm** it only if the Damage is higher. A harmed trooper dies, and a harmed machine rolls for Ker-Pow (rule 7.3).',
        ),
        modifiersTable(ruleset),
        J(
          'Skill dice that are all ones always miss, and Damage dice that are all ones never harm. A plain number is not a roll, so it is never all ones. The odds that you are shown are exact.',
        ),
        J(
          'You need a **line of sight**, from the middle of your hex to the middle of the target’s. Woods, ruins, walls, buildings and **crests** (hexes with a lower neighbour) block it if they lie between the two. Models never do. Whatever is in the air sees everything, and is seen by everything.',
        ),
        J(
          'A target has **cover** in woods or ruins, or when a wall or building stands in a hex beside it that is nearer to the firer, measured in a straight line.',
        ),
        B('At **Ridiculously Close Range** a shot hits without a roll.'),
        J(
          'That range is the next hex, and the target must be on the ground. An order to fire stops when its target falls, and the weapons that were not needed can fire at another.',
        ),
        B(
          `A **throw** has Usage Rating ${battle.throwUsage}. A grenade that misses comes down as many inches off as the roll fell short.`,
        ),
        J(
          'A throw reaches as far as the thrower’s highest Skill roll, less the weapon’s Move penalty, and is always rolled. A stray grenade lands where it suits the defender best: far from its models, and near the thrower’s.',
        ),
        B(
          `You can aim at an explosive that a model carries. Its Armor is ${battle.casing} for each Mk, and a grenade or time bomb counts as Mk1. If you harm it, it goes off.`,
        ),
        X(
          'We lack the rule for a **Stupendous Feat**. Here, a model that has one rolls again the first Skill roll that it fails in each of its turns. The odds allow for it.',
        ),
      ),
      section(
        '4.2',
        'Close combat',
        B(
          'Blows hit and harm as shots do, but the defender **counters**. The attacker strikes with one weapon; the defender, if it lives, strikes back with one; and so on until the attacker has used all of its own. Fists serve only a trooper with nothing better, and never for a second counter. A close combat bonus is added to both the Skill and the Damage.',
        ),
        J(
          'You fight from the next hex, hardest weapon first, and the defender counters by itself. A trooper who is lying down neither strikes nor counters.',
        ),
        B(
          `Up to ${battle.mostGang} can **gang up** on one model. For each who has attacked it already in this turn, it loses ${battle.gangUp} Armor and ${battle.gangUp} Skill.`,
        ),
        J(
          'Two troopers who have fought are **locked** for as long as they stand side by side, and cannot fire. Machines counter, but are never locked.',
        ),
        B(
          'To **break off**, move away. Each enemy that you were locked with first strikes once, and you cannot counter.',
        ),
        B(
          `Nothing in the air fights in close combat. You can strike a machine on the ground, or the driver of an open one at ${signed(battle.driver)} Skill. With no driver it cannot move, and only its gunners can fire.`,
        ),
      ),
      section(
        '4.3',
        'Explosions, knock-back and falls',
        B(
          `An **explosion** does its full Damage to everything within ${battle.blast}", friend or enemy. Beyond that it loses one d10 for each ${battle.blastStep}" from its centre, or part of that, and it goes no farther than where it loses its last. A wall that stands up to it shelters what is behind.`,
        ),
        J(
          'Roll for each victim separately, nearest first. A blast in the air touches nothing on the ground, and the reverse. Any explosions that it sets off come after it.',
        ),
        B(
          'For **knock-back**, roll the Damage and the Armor again, and take half of the Armor from the Damage. The model is thrown that many inches. A trooper falls over, even at 0.',
        ),
        J(
          'This is rolled for each survivor of a blast or a collision, and rounded down. It goes straight away from the cause, and stops short of a model, a wall or a building, and a machine also stops short of woods. Flyers, and troopers indoors, stay where they are.',
        ),
        B(
          'A model that **falls** over a cliff takes its own Armor as Damage, once for each level. A Magnetic Parachute prevents that.',
        ),
      ),
    ],
  };
}
