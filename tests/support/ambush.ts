import { PLAIN_SCENARIO } from '../../src/games/helltank/content/scenarios.ts';
import { HELLTANK_RULES } from '../../src/games/helltank/rules/contract.ts';
import { NO_NOTES } from '../../src/games/helltank/rules/notes.ts';
import { HOTSEAT, startRecord } from '../../src/match/record.ts';

/** A Helltank game in which `side` executes next. Cobalt's Tank can OpFire at Rust's `DRIVE`, but not at its `CREEP`. */
export function ambush(side = 'rust') {
  const units = [
    { id: 'r1', side: 'rust', type: 'tank', hex: '0920' },
    { id: 'r2', side: 'rust', type: 'tank', hex: '0313' },
    { id: 'c1', side: 'cobalt', type: 'tank', hex: '1420' },
  ];
  const scenario = { ...PLAIN_SCENARIO, position: { turn: 1, side, units } };
  return startRecord(HELLTANK_RULES, scenario, 1, { name: 'Ambush', ...HOTSEAT });
}

export const DRIVE = { type: 'move', unit: 'r1', path: ['1020', '1120'] };
export const CREEP = { type: 'move', unit: 'r2', path: ['0413'] };

export const replies = (all) => ({ ...NO_NOTES, all: { ...NO_NOTES.all, ...all } });
