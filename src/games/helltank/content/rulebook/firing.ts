import { section, type Chapter } from '../../../../core/rulebook/blocks.ts';
import { H, J } from './statements.ts';

export const FIRING_CHAPTER: Chapter = {
  title: '5. Firing',
  sections: [
    section(
      '5.1',
      'A shot',
      H(
        'Each weapon has one shot in a turn. Name an enemy that is in range and in your line of fire (rule 7.1). Its owner then says whether it evades, if it still can (rule 4.2).',
      ),
      H(
        'Throw a die, add the modifiers, and compare it with the combat table (rule 15.0): that number or less is a **hit**. One hit destroys anything but a Helltank (rule 11.3). Whatever else is in the hex comes to no harm.',
      ),
      J(
        'The table skips a die that could change nothing, and refuses a direct shot that you can tell is hopeless.',
      ),
    ),
    section(
      '5.2',
      'Area fire',
      H(
        'Guns and launchers aim at a hex, and mines go off at one. This **area fire** throws a die against each unit there, yours included. A unit that shells its own hex is spared, unless it fires a Quake (rule 8.5).',
      ),
      J(
        'You may aim at an empty hex. The dice are thrown for the units in the order in which they came onto the map, and only then do the hits take effect.',
      ),
    ),
    section(
      '5.3',
      'Several weapons',
      H(
        'An MTT, an Air Cruiser and a Helltank get a shot from every weapon. Spread them over targets as you like, and over the hexes of the move. You see how each shot ends before you choose the next.',
      ),
    ),
  ],
};

export const OP_FIRE_CHAPTER: Chapter = {
  title: '6. Opportunity fire',
  sections: [
    section(
      '6.1',
      'Shooting at a move',
      H(
        'Each time an enemy steps into a hex, your units that could fire at that hex may do so. This is **OpFire**, and you are never obliged to take it. Name the whole volley before any die is thrown, even if the first shot turns out to be enough. A mover that lives can go on, and be shot at again.',
      ),
      J(
        'Mines go off first, the oldest before the rest. Play then **pauses** for you if, as far as both sides can tell, you might have a shot that could hit. A face-down unit or a secret weapon counts as anything that it could be, so a pause gives nothing away.',
      ),
      J(
        'You see only the hex entered, and not where the mover is heading. Let it pass, and the move continues. After any shot or mine it halts, and its owner decides afresh. Leaving the map draws no fire.',
      ),
    ),
    section(
      '6.2',
      'Who may OpFire',
      H(
        'OpFire uses up the weapon’s one shot for the turn, though the unit can still move when it executes. So a weapon that has fired cannot OpFire, and one that has OpFired cannot fire.',
      ),
      H('A unit that is evading cannot OpFire. Nor can a Gun, a launcher or a Force Cannon.'),
    ),
    section(
      '6.3',
      'Timing',
      H(
        'The shot is measured to the hex just entered, and comes before the mover can fire from there. To shoot first, fire before you move. Standing still draws no OpFire.',
      ),
    ),
    section(
      '6.4',
      'The bonus shot',
      H(
        'When an enemy enters your unit’s own hex, that unit has a **bonus shot** at it, even with a weapon that has fired. It gets one for each intruder, with one weapon, and cannot add ordinary OpFire to it. Evading units, Guns and launchers get none.',
      ),
      J(
        'In its own hex, one shot from a unit counts as the bonus, and two or more as ordinary OpFire. The bonus leaves the weapon ready, but the unit can no longer evade.',
      ),
    ),
  ],
};

export const LINE_CHAPTER: Chapter = {
  title: '7. Line of fire',
  sections: [
    section(
      '7.1',
      'Direct fire',
      H(
        'Most weapons are **direct**: they need a clear **line of fire**, drawn from the middle of the firer’s hex to the middle of the target’s.',
      ),
      J(
        'A line that only grazes a hex’s corner does not cross that hex. Every line is the same from both ends.',
      ),
    ),
    section(
      '7.2',
      'Woods and towns',
      H(
        'Woods or a town between the two ends blocks the line. At either end they do not. A line that runs along a hexside is blocked if there is woods or town on both sides of it.',
      ),
    ),
    section(
      '7.3',
      'Crests',
      H(
        'The hex at the top of a slope or cliff blocks a line in the same way. A line can run along the slope or cliff itself.',
      ),
      J(
        'We call any hex with a lower neighbour a **crest**. Two hexes at one height, each of which would block a line, also block the hexside between them.',
      ),
    ),
    section('7.4', 'Units in the way', H('No unit ever blocks a line.')),
    section('7.5', 'Point-blank', H('Nothing blocks a shot into the next hex, or within one hex.')),
    section(
      '7.6',
      'Indirect fire',
      H('Guns, launchers and Sleepers shoot over everything, and need only the range.'),
    ),
    section(
      '7.7',
      'Aircraft',
      H(
        'A helicopter or Air Cruiser pops up to shoot, so it needs no line. It flies low otherwise, so a unit on the ground does need one to shoot back.',
      ),
      J('That holds for every weapon that an aircraft carries.'),
    ),
    section(
      '7.8',
      'The Force Cannon',
      H(
        'It needs a line, and attacks all along it. Every unit in a hex that the line crosses, or beside a hexside that it follows, has a die thrown against it, whichever side it is on.',
      ),
      J(
        'So does every unit in the target’s hex. The firer is safe, and so are others in its hex unless the target is there too.',
      ),
    ),
  ],
};
