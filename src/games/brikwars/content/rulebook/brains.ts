import { ruleTable, section, type Section } from '../../../../core/rulebook/blocks.ts';
import { ACTION_PHASES, type Action, type Condition } from '../../rules/design/program.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import { ACTION_MENU, CONDITION_MENU } from '../program-menus.ts';
import { PHASE_WORDS } from '../program-words.ts';
import { B, J } from './statements.ts';

const CONDITIONS: Readonly<Record<Condition['kind'], string>> = {
  enemyWithin: 'It is that near, seen or not.',
  enemyInRange: 'One of the robot’s guns reaches that far, whatever lies between.',
  enemyInSight: 'There is a line of sight to it, at any distance.',
  enemyPresent: 'It is anywhere at all.',
  friendWithin: 'Another model of the robot’s side is that near.',
  friendPresent: 'The robot is not the last of its side.',
  friendInLineOfFire: 'A friend stands between the robot and the nearest enemy.',
  damaged: 'Its Armor has been beaten at least that often.',
  armed: 'It can still use some weapon. Hands and feet do not count.',
  nearHex: 'It is that near to the hex, or to where it was set up.',
  turnReached: 'It is that turn, or a later one.',
};

const ACTIONS: Readonly<Record<Action['kind'], string>> = {
  approach: 'Goes where even its shortest gun reaches, with the enemy in sight and in its arc.',
  charge: 'Goes to a hex beside the enemy.',
  keepDistance: 'Goes toward the enemy or away, until it is that far off.',
  flee: 'Gets as far from the enemy as it can.',
  ram: 'Runs into the enemy (rule 7.5), or closes in if it cannot yet.',
  bomb: 'Flies over the enemy and drops a bomb, or closes in if it cannot yet.',
  follow: 'Goes that near to the nearest friend.',
  guard: 'Goes that near to the hex, or to where it was set up, and stays.',
  returnToBase: 'Goes to the nearest friendly building, or else to where it was set up.',
  takeCover: 'Goes to the nearest hex that is in cover or out of sight, or else away.',
  stay: 'Does not move.',
  fire: 'Picks among the enemies that it could hit now, and fires every gun that bears.',
  strike: 'Picks among the enemies beside it, and fights.',
  holdFire: 'Does not attack.',
};

export const controlSections = ({ robot, battle, equipment }: Ruleset): Section[] => [
  section(
    'RV.4',
    'Controls',
    B(
      'A robot comes with controls for one **pilot**, who can work all of it. A further set costs the Class of each system that it controls. A **gunner** needs none.',
    ),
    J('A further set controls every system, and so pays for them all.'),
  ),
  section(
    'RV.4.1',
    'Robot Brains',
    B(
      `A **Brain** can help a pilot or replace one, and can work a building’s weapons. It costs ${robot.brainDieCost} for each ${robot.brainDie} of Skill, and one that drives also pays as a set of controls does (rule RV.4). It attacks one target in a turn, with as many weapons as it likes.`,
    ),
    B(
      'It follows its **program** to the letter, however foolish that is. Both players can read every program.',
    ),
    J(
      'A program is a list of lines, each “if these conditions hold, do this”. In each phase the Brain reads from the top, and obeys the first line that holds and whose action belongs to that phase. It does so even if that comes to nothing, and reads no further.',
    ),
    ruleTable(
      'Conditions. Each can be turned round, to hold when it otherwise would not',
      'J',
      ['Condition', 'Holds when'],
      Object.values(CONDITION_MENU).map(({ label, fresh }) => [label, CONDITIONS[fresh.kind]]),
    ),
    ruleTable(
      'Actions',
      'J',
      ['Action', 'Phase', 'The robot'],
      Object.values(ACTION_MENU).map(({ label, fresh: { kind } }) => [
        label,
        PHASE_WORDS[ACTION_PHASES[kind]],
        ACTIONS[kind],
      ]),
    ),
    J(
      'A Brain knows where every enemy is, and ignores machines with no one left to work them. It moves to the easiest hex that meets its line, or as near as it can get, and turns as many guns as it can on the enemy.',
    ),
    J(
      'Brains act as you end the phase, or sooner if you ask. The first Brain that drives makes the move, and each Brain attacks with the weapons that are still unused. A pilot who acts first overrides them.',
    ),
    J(
      'A Brain does not shoot round its friends. If it misses, it hits the first friend on the ground in its line.',
    ),
    B(
      `A friend within ${battle.voice}" can give a robot a **verbal instruction**. The robot remembers one at a time, and goes back to its program afterward.`,
    ),
    J(
      'An instruction is one action, and is free in either phase. A Brain cannot give one. It comes before the program. An attack, a ram, a bombing, a move to an enemy or a return to base is over once done; any other lasts until it is withdrawn.',
    ),
    B(
      `A trooper with a **RoboHack Tool** (${equipment['RoboHack Tool'].cost} points) can spend a whole turn on any robot’s Brain, to erase as many lines as it likes or to add one. Once the program is blank, another turn wins the robot over.`,
    ),
    J(
      'The trooper must start the turn aboard, or beside a robot that is on the ground, and be neither down nor locked. To be won over, a robot must have no crew, and every Brain blank. A building can be won over too.',
    ),
  ),
];
