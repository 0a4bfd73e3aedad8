import type { ComputerPlayers } from '../../../core/game.ts';
import type { BrikWarsTypes } from '../rules/contract.ts';
import { hintFor, nextOrders } from './players.ts';

export const COMPUTER: ComputerPlayers<BrikWarsTypes> = { nextOrders, hint: hintFor };
