import type { Side } from '../../core/sides.ts';
import type { GameRecord } from '../../match/record.ts';
import type { Step } from '../../match/referee.ts';
import type { GameOptions, Receipt } from '../../online/protocol.ts';

/** The hashes of a side's tokens. Each is null until there is such a token. */
export interface Locks {
  readonly invitation: string | null;
  readonly seat: string | null;
}

/** The part of an online game that never changes. */
export interface Start {
  /** With whatever set-up the server did. */
  readonly record: GameRecord;
  readonly options: GameOptions;
  readonly locks: Readonly<Record<Side, Locks>>;
}

/** One thing that a side did. */
export type Deed =
  | { readonly type: 'command'; readonly step: Step; readonly receipt: Receipt }
  | { readonly type: 'sit'; readonly step: Step; readonly seat: string }
  /** The step is the other side's concession. */
  | { readonly type: 'claim'; readonly step: Step }
  | { readonly type: 'chat'; readonly text: string }
  | { readonly type: 'rematch'; readonly game: string };

/** A game is its start and these, which are only ever added. */
export interface StepRow {
  readonly game: string;
  /** Counts from 1 with no gap. Two writers cannot take the same one, and that is the only lock. */
  readonly revision: number;
  readonly side: Side;
  /** The sender's id for its request. */
  readonly retry_key: string;
  readonly at: number;
  /** Of the game's formats. */
  readonly version: number;
  /** A Deed, as JSON. */
  readonly deed: string;
}

export interface GameRow {
  readonly id: string;
  readonly created_at: number;
  /** A Start, as JSON. */
  readonly start: string;
}

/** Saves a list from replaying each game. It can always be made again from the steps. */
export interface DigestRow {
  readonly game: string;
  readonly revision: number;
  readonly digest: string;
}

export interface PresenceRow {
  readonly game: string;
  readonly side: Side;
  readonly process: string;
}

export interface DeviceRow {
  readonly game: string;
  readonly side: Side;
  readonly endpoint: string;
  readonly p256dh: string;
  readonly auth: string;
  readonly added_at: number;
}

export interface Tables {
  games: GameRow;
  steps: StepRow;
  digests: DigestRow;
  devices: DeviceRow;
  presence: PresenceRow;
  processes: { readonly id: string; readonly seen_at: number };
  settings: { readonly name: string; readonly value: string };
  schema_versions: { readonly version: number };
}
