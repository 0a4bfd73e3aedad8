import type { ComputerPlayers } from '../../../core/game.ts';
import type { SalvageTypes } from '../rules/contract.ts';
import { hintFor } from './hint.ts';
import { nextOrders } from './players.ts';

export const COMPUTER: ComputerPlayers<SalvageTypes> = { nextOrders, hint: hintFor };
