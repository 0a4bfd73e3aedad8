import type { GameScreen } from '../../ui/screen.ts';
import { animationFor } from './art/animation.ts';
import { tracesOf } from './art/traces.ts';
import { BRIKWARS } from './game.ts';
import type { BrikWarsTypes } from './rules/contract.ts';
import { blankState } from './rules/new-game.ts';
import { isSetup } from './rules/state.ts';
import { BrikWarsPlay } from './ui/play/BrikWarsPlay.tsx';
import { SELECTION_RULES, type Selection } from './ui/play/selection.ts';
import { describeEvents } from './ui/table/describe-event.ts';
import { hexText, PHASE_NAMES } from './ui/table/phrases.ts';
import { sceneOf } from './ui/table/scene-of.ts';
import { soundsFor } from './ui/table/sounds.ts';
import { forcesOf, standingOf } from './ui/table/standing.ts';

export const BRIKWARS_SCREEN: GameScreen<BrikWarsTypes, Selection> = {
  game: BRIKWARS,
  scene: sceneOf,
  thumbnail: (scenario, preview, theme) => sceneOf({ ...blankState(scenario, 0), ...preview }, theme),
  animation: animationFor,
  traces: tracesOf,
  standing: standingOf,
  forces: forcesOf,
  largeTable: true,
  focus: (events) =>
    events.find((event) => event.type === 'Attacked' || event.type === 'Collided')?.hex ?? null,
  sounds: soundsFor,
  describe: describeEvents,
  describeHex: hexText,
  phases: ({ phase }) =>
    Object.fromEntries(
      (isSetup(phase) ? (['choose', 'deploy', 'swap'] as const) : (['move', 'combat'] as const)).map(
        (step) => [step, PHASE_NAMES[step]],
      ),
    ),
  lastTurn: ({ lastTurn }) => lastTurn,
  selection: SELECTION_RULES,
  Play: BrikWarsPlay,
  newGame: async () => (await import('./ui/home/new-game.tsx')).NEW_GAME,
  editor: async () => (await import('./ui/editor/parts.ts')).BRIKWARS_EDITOR,
  replay: async () => (await import('./ui/replay/parts.tsx')).BRIKWARS_REPLAY,
  lessons: async () => (await import('./ui/lessons/parts.ts')).BRIKWARS_LESSONS,
};
