import { create } from 'zustand';
import type { Hex } from '../../hex/coords.ts';
import type { BrushSize } from './map-edits.ts';
import type { Pin } from './scan-placement.ts';
import { LOOK, type Tool } from './tools.ts';

export const TABS = ['scenario', 'position', 'map', 'ruleset'] as const;
export type Tab = (typeof TABS)[number];

/** What the player has in hand and in view. None of it is saved or undone. */
export interface Hand {
  readonly tab: Tab;
  readonly tool: Tool;
  readonly brush: BrushSize;
  /** The id of the selected piece. */
  readonly piece: string | null;
  /** The first of the two hexes of a road or cliff that is being drawn press by press. */
  readonly anchor: Hex | null;
  /** The first of the two spots that line up a scan. */
  readonly pin: Pin | null;
  /** The hexes of the problem that is being shown, or that a drag has marked. */
  readonly spotlight: readonly Hex[];
  readonly showScan: boolean;
  readonly showEvidence: boolean;
  readonly showBcpcHexes: boolean;
}

const IDLE = { tool: LOOK, anchor: null, pin: null, spotlight: [] } as const;

export const useHand = create<Hand>()(() => ({
  ...IDLE,
  tab: 'scenario',
  brush: 'hex',
  piece: null,
  showScan: true,
  showEvidence: false,
  showBcpcHexes: false,
}));

export const takeTool = (tool: Tool): void => useHand.setState({ ...IDLE, tool });

export const emptyHand = (tab: Tab): void => useHand.setState({ ...IDLE, tab, piece: null });

export function showTab(tab: Tab): void {
  if (tab !== useHand.getState().tab) emptyHand(tab);
}
