import type { DiceText } from './dice.ts';

/** Every number that fighting a battle needs. Distances are in inches, which are hexes. */
export interface BattleRules {
  /** How near to another member of its squad a trooper sets up, and how near a friend's CB serves. */
  readonly coherency: number;

  /** These are added to the Skill roll. */
  readonly rider: number;
  readonly driver: number;
  readonly explosive: number;
  readonly movingExplosive: number;
  readonly smoke: number;
  readonly bruise: number;
  readonly limbUpgrade: number;
  readonly limbTingle: number;
  /** Rolled, and taken from a drunken driver's Skill. */
  readonly drink: DiceText;

  /** An explosive's Armor, for each Mk. */
  readonly casing: DiceText;
  readonly throwUsage: number;
  /** Taken from Armor and Skill for each earlier attacker. */
  readonly gangUp: number;
  readonly mostGang: number;
  /** A shield breaks under this many times its own Armor. */
  readonly shieldBreaks: number;
  /** An explosion does full damage this far, and then loses a d10 for each `blastStep`. */
  readonly blast: number;
  readonly blastStep: number;
  /** Turns until a time bomb goes off. */
  readonly fuse: number;
  /** A fallen explosive goes off if this comes up all ones. */
  readonly fallenFuse: DiceText;
  readonly limbBlast: DiceText;
  /** Turns for which a limb tingles or is paralyzed. */
  readonly limbTurns: DiceText;

  readonly trooperUphill: number;
  readonly trooperDownhill: number;
  readonly vehicleUphill: number;
  readonly vehicleDownhill: number;
  readonly climb: number;
  readonly highestClimb: number;
  /** To stand up, board or get out. */
  readonly action: number;
  readonly taxi: number;
  readonly treeDistance: number;
  readonly limpLeg: number;
  readonly tinglingLeg: number;
  readonly balanceUsage: number;
  readonly rammingRun: number;
  readonly obstacleArmor: DiceText;
  /** How far a verbal instruction carries. */
  readonly voice: number;
}
