/** The most that a file or the workshop takes. They lie well above real use, and bound the work that one design can ask for. */
export const LIMITS = {
  /** In one expression, such as `2d10+1d6`. */
  dice: 40,
  faces: 100,
  /** The number added to the dice, or taken from them. */
  plus: 9999,
  /** In any one list of a design: limbs, weapons, equipment, floors and so on. */
  parts: 24,
  /** Of an engine or any part. A blow rolls a die for each. */
  power: 200,
  programLines: 40,
  /** Joined by "and" in one line of a program. */
  conditions: 4,
  /** In one army, counting crews. */
  models: 300,
} as const;
