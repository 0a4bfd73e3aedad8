import { GAMES } from '../games/index.ts';
import { SALVAGE_SCREEN } from '../games/salvage-wars/screen.ts';
import type { AppParts } from '../ui/app-context.ts';

export const APP_PARTS: AppParts = {
  games: GAMES,
  screens: {
    [SALVAGE_SCREEN.game.id]: () => Promise.resolve(SALVAGE_SCREEN),
    helltank: async () => (await import('../games/helltank/screen.ts')).HELLTANK_SCREEN,
    brikwars: async () => (await import('../games/brikwars/screen.ts')).BRIKWARS_SCREEN,
  },
  designers: {
    brikwars: async () => (await import('../games/brikwars/ui/workshop/designer.ts')).BRIKWARS_DESIGNER,
  },
  gameNames: {
    [SALVAGE_SCREEN.game.id]: SALVAGE_SCREEN.game.name,
    helltank: 'Helltank',
    brikwars: 'BrikWars',
  },
  frontDoor: SALVAGE_SCREEN,
  startWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
};
