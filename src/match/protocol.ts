import type { Result } from '../core/result.ts';
import type { GameTypes } from '../core/rules.ts';
import type { Command } from './match.ts';
import type { GameRecord } from './record.ts';
import type { Update } from './referee.ts';

/** From the Referee to a distant client. Only the first that a client gets holds the scenario. */
export interface UpdateMessage<T extends GameTypes = GameTypes> extends Omit<Update<T>, 'view'> {
  readonly scenario?: T['scenario'];
  readonly view: Omit<T['view'], 'scenario'>;
}

/** From a distant client to the Referee. */
export interface CommandMessage<T extends GameTypes = GameTypes> {
  /** The decision that the sender was looking at. */
  readonly decision: string;
  readonly command: Command<T>;
}

/** What a distant client may ask. The update that a command leads to arrives before the answer does. */
export interface SeatPort<T extends GameTypes = GameTypes> {
  send(message: CommandMessage<T>): Promise<Result<null>>;
  /** The View comes without its scenario, as in an update. */
  viewAt(logLength: number): Promise<Result<UpdateMessage<T>['view']>>;
  record(): Promise<Result<GameRecord<T>>>;
  close(): void;
}
