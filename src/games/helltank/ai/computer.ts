import type { ComputerPlayers } from '../../../core/game.ts';
import type { HelltankTypes } from '../rules/contract.ts';
import { hintFor } from './hint.ts';
import { nextOrders } from './players.ts';

export const COMPUTER: ComputerPlayers<HelltankTypes> = { nextOrders, hint: hintFor };
