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
  /** Which unit executes first: any, the one with the best shot, or the one that would lose most by waiting. */
  readonly order: 'any' | 'shots' | 'urgency';
  /** The most by which it misjudges a hex. */
  readonly noise: number;
  readonly spacing: number; readonly thrift: number; readonly eagerness: number; readonly mineSense: number; readonly lure: number; readonly scouting: number;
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
  order: 'urgency',
  noise: 0, spacing: 0.08, thrift: 0, eagerness: 0.7, mineSense: 0.025, lure: 0.25, scouting: 0.07,
};

const NORMAL: Style = {
  ...HARD,
  caution: 0.4,
  foresight: 0.15,
  wariness: 0.5,
  drive: 0.2,
  withdrawals: 1,
  readsEnemy: false,
  weighsReplies: false,
  order: 'shots',
  noise: 0.3, mineSense: 0, scouting: 0.3,
};

const EASY: Style = {
  ...NORMAL,
  caution: 0.05,
  foresight: 0.02,
  wariness: 0,
  withdrawals: 0,
  sprints: false,
  laysMines: false,
  order: 'any',
  noise: 1.5,
};

export const STYLES = { easy: EASY, normal: NORMAL, hard: HARD } as const;
