import { groundOf } from '../../art/ground.ts';
import type { GameScreen } from '../../ui/screen.ts';
import { animationFor } from './art/animation/animation-for.ts';
import { tracesOf } from './art/battles.ts';
import { piecesOf } from './art/pieces.ts';
import { SALVAGE_WARS } from './game.ts';
import type { SalvageTypes } from './rules/contract.ts';
import { isSetup, SETUP_PHASES, TURN_PHASES } from './rules/state.ts';
import { PHASE_NAMES } from './rules/wording.ts';
import { SalvagePlay } from './ui/play/SalvagePlay.tsx';
import { SELECTION_RULES, type Selection } from './ui/play/selection.ts';
import { describeEvents } from './ui/table/describe-event.ts';
import { hexText } from './ui/table/phrases.ts';
import { sceneOf } from './ui/table/scene-of.ts';
import { soundsFor } from './ui/table/sounds.ts';
import { standingOf } from './ui/table/standing.ts';

export const SALVAGE_SCREEN: GameScreen<SalvageTypes, Selection> = {
  game: SALVAGE_WARS,
  scene: sceneOf,
  thumbnail: (scenario, { units = [], complexes = [], sites = {}, debris = [], missiles = [] }, theme) => ({
    ground: groundOf(scenario.map, theme),
    pieces: piecesOf({ scenario, units, complexes, sites, debris, missiles }),
  }),
  animation: animationFor,
  traces: tracesOf,
  standing: standingOf,
  forces: ({ units, complexes }, side) =>
    [...units, ...complexes].filter((piece) => piece.side === side).map(({ hex }) => hex),
  focus: (events) => events.find((event) => event.type === 'Attacked')?.target.hex ?? null,
  sounds: soundsFor,
  describe: (events, { ruleset }) => describeEvents(events, ruleset),
  describeHex: hexText,
  phases: ({ phase }) =>
    Object.fromEntries(
      (isSetup(phase) ? SETUP_PHASES : TURN_PHASES).map((step) => [step, PHASE_NAMES[step]]),
    ),
  lastTurn: ({ lastTurn }) => lastTurn,
  editor: async () => (await import('./ui/editor/parts.ts')).SALVAGE_EDITOR,
  selection: SELECTION_RULES,
  Play: SalvagePlay,
  newGame: async () => (await import('./ui/home/new-game.tsx')).NEW_GAME,
  lessons: async () => (await import('./ui/lessons/parts.ts')).SALVAGE_LESSONS,
  replay: async () => (await import('./ui/replay/parts.tsx')).SALVAGE_REPLAY,
};
