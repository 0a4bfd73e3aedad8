import type { ReactNode } from 'react';
import type { GameTypes } from '../../core/rules.ts';
import type { Side, Viewer } from '../../core/sides.ts';
import type { Hex } from '../../hex/coords.ts';
import type { OutlineRules } from '../../match/outline.ts';
import type { ReplaySource } from '../../match/replay-source.ts';
import type { RollTotals, TurnFigures } from '../../match/report.ts';

/** What the watcher has picked. A piece is followed wherever it goes. */
export interface Inspected {
  readonly hex: Hex;
  readonly piece: string | null;
}

export interface ReplayPanelProps<T extends GameTypes = GameTypes> {
  readonly view: T['view'];
  readonly inspected: Inspected | null;
  readonly onInspect: (inspected: Inspected) => void;
}

/** Something that the battle report charts. */
export interface Measure {
  readonly key: string;
  readonly title: string;
  readonly caption: string;
}

/** One kind of roll, held against its own table. `welcome` says whether more of it is better. */
export interface Gamble extends Readonly<RollTotals> {
  readonly name: string;
  readonly welcome: boolean;
}

export interface SideDice {
  /** How often each face came up, from 1. */
  readonly faces: readonly number[];
  readonly gambles: readonly Gamble[];
}

/** A heading in the battle report, with a card for each side. */
export interface ReportSection {
  readonly title: string;
  /** `jump` closes the report at a moment, and points to some hexes. */
  card(side: Side, jump: (at: number, hexes: readonly Hex[]) => void): ReactNode;
}

/** All that a game puts in the battle report. */
export interface ReportContent {
  /** How the game ended, or null if it has not. */
  readonly verdict: string | null;
  readonly measures: readonly Measure[];
  /** The measure that stands beside each player's name, and what it counts. */
  readonly headline: { readonly key: string; readonly unit: string };
  readonly figures: readonly TurnFigures[];
  readonly sections: readonly ReportSection[];
  readonly dice: Readonly<Record<Side, SideDice>>;
}

/** What a game gives the replay screen. The board, the log and the sounds come from its `GameScreen`. */
export interface ReplayParts<T extends GameTypes = GameTypes> extends OutlineRules<T> {
  /** Up to three, by the words of the scrubber's legend. They are drawn as a triangle, a flag and a square. */
  readonly highlightKinds: readonly string[];
  /** What the sides keep secret, as a plural noun: "Seeing Rust's ... could spoil it." Null if there is nothing. */
  readonly secrets: string | null;
  /** The names of the panels. The screen adds the log. */
  readonly tabs: Readonly<Record<string, string>>;
  panel(tab: string, props: ReplayPanelProps<T>): ReactNode;
  /** The cards for what the watcher has picked. */
  cards(inspected: Inspected, props: ReplayPanelProps<T>): ReactNode;
  /** How a side stands once play has begun, such as "12 points". */
  score(view: T['view'], side: Side): string;
  report(source: ReplaySource<T>, viewer: Viewer): ReportContent;
}
