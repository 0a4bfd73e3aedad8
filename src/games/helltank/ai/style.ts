/** What sets one level of play apart from another. Values are in the coin of `worthOf`, which is about a VP. */
export interface Style {
  /** How much it minds the fire that a unit may take where it stops: in this turn, and in the next. */
  readonly caution: number;
  readonly foresight: number;
  /** How much it minds the OpFire on a path. */
  readonly wariness: number;
  /** What a turn's march toward an enemy is worth, for each VP that the unit is worth. */
  readonly drive: number;
  /** How many firing positions it also tries to move on from. */
  readonly withdrawals: number;
  /** It may choose to evade as it moves. */
  readonly sprints: boolean;
  /** It reckons with what the enemy would do: evade, pick the best target, or shy from OpFire. */
  readonly readsEnemy: boolean;
  /** It weighs a reply to a pause against what the unit gives up by it. */
  readonly weighsReplies: boolean;
  readonly laysMines: boolean;
  /** The most weapons that it thinks to fire with one unit in a turn. */
  readonly salvo: number;
  /** The chance, for each unit in each turn, that it thinks of replying to a pause, and of firing in its own execution. */
  readonly attention: Readonly<Record<'reply' | 'fire', number>>;
  /** Which unit executes first: any, or the one that would lose most by waiting. */
  readonly order: 'any' | 'urgency';
  /** The most by which it misjudges a hex. */
  readonly noise: number;
  /** The chance, for each minefield that the enemy has, that it expects one in a highway hex near the enemy. */
  readonly mineSense: number;
  /** How many turns' march short of firing range it is content to wait. */
  readonly standoff: number;
  /** What a turn's march is worth: on a recon, as a share of its VPs, and to a Helltank that must leave, of its worth. */
  readonly scouting: number;
  readonly purpose: number;
  /** How strongly it prefers the forces that suit its task. At 0 it takes any. */
  readonly taste: number;
}

const HARD: Style = {
  caution: 0.8,
  foresight: 0.35,
  wariness: 1,
  drive: 0.12,
  withdrawals: 4,
  sprints: true,
  readsEnemy: true,
  weighsReplies: true,
  laysMines: true,
  salvo: Infinity,
  attention: { reply: 1, fire: 1 },
  order: 'urgency',
  noise: 0,
  mineSense: 0.025,
  standoff: 0.4,
  scouting: 0.07,
  purpose: 0.2,
  taste: 0.5,
};

const NORMAL: Style = {
  ...HARD,
  caution: 0.5,
  foresight: 0.2,
  wariness: 0.7,
  drive: 0.2,
  withdrawals: 0,
  salvo: 3,
  attention: { reply: 0.85, fire: 1 },
  readsEnemy: false,
  weighsReplies: false,
  order: 'any',
  noise: 0.3,
  mineSense: 0,
  standoff: 0,
  scouting: 0.18,
  taste: 0.12,
};

const EASY: Style = {
  ...NORMAL,
  caution: 0,
  foresight: 0,
  wariness: 0.8,
  drive: 0.4,
  salvo: 2,
  attention: { reply: 0.15, fire: 0.88 },
  sprints: false,
  laysMines: false,
  noise: 0.5,
  scouting: 0.3,
  purpose: 0.04,
  taste: 0,
};

export const STYLES = { easy: EASY, normal: NORMAL, hard: HARD } as const;
