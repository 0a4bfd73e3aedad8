import { groundOf } from '../../art/ground.ts';
import type { GameScreen } from '../../ui/screen.ts';
import { animationFor } from './art/animation.ts';
import { piecesOf } from './art/pieces.ts';
import { tracesOf } from './art/traces.ts';
import { HELLTANK } from './game.ts';
import type { HelltankTypes } from './rules/contract.ts';
import { isSetup } from './rules/state.ts';
import { PHASE_NAMES } from './rules/wording.ts';
import { HelltankPlay } from './ui/play/HelltankPlay.tsx';
import { SELECTION_RULES, type Selection } from './ui/play/selection.ts';
import { describeEvents } from './ui/table/describe-event.ts';
import { hexText } from './ui/table/phrases.ts';
import { sceneOf } from './ui/table/scene-of.ts';
import { soundsFor } from './ui/table/sounds.ts';
import { forcesOf, standingOf } from './ui/table/standing.ts';

export const HELLTANK_SCREEN: GameScreen<HelltankTypes, Selection> = {
  game: HELLTANK,
  scene: sceneOf,
  thumbnail: (scenario, preview, theme) => ({
    ground: groundOf(scenario.map, theme, 'whole'),
    pieces: piecesOf(preview),
  }),
  animation: animationFor,
  traces: tracesOf,
  standing: standingOf,
  forces: forcesOf,
  focus: (events) => events.find((event) => event.type === 'ShotResolved')?.hex ?? null,
  sounds: soundsFor,
  describe: describeEvents,
  describeHex: hexText,
  // A pause is no step of a sequence, so a turn shows only what is wanted now.
  phases: ({ phase }) =>
    Object.fromEntries(
      (isSetup(phase) ? (['purchase', 'deploy'] as const) : [phase]).map((step) => [step, PHASE_NAMES[step]]),
    ),
  passesAfter: 'execution',
  lastTurn: ({ lastTurn }) => lastTurn,
  selection: SELECTION_RULES,
  Play: HelltankPlay,
  newGame: async () => (await import('./ui/home/new-game.tsx')).NEW_GAME,
  editor: async () => (await import('./ui/editor/parts.ts')).HELLTANK_EDITOR,
  replay: async () => (await import('./ui/replay/parts.tsx')).HELLTANK_REPLAY,
  lessons: async () => (await import('./ui/lessons/parts.ts')).HELLTANK_LESSONS,
};
