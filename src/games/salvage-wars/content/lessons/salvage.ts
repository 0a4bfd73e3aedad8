import { findUnit, isInside } from '../../rules/lookup.ts';
import { COBALT_BCPC, lesson, RUST_BCPC, step, type SalvageLesson } from './lesson.ts';
import { END_TURN, happened, homeIn, moveTo, type Task } from './tasks.ts';

const unit = 'r1';
const HOME = '1828';

const DELIVER: Task = {
  order(view) {
    const sb = findUnit(view, unit);
    if (!sb || !isInside(view, sb)) return moveTo('SB', HOME).order(view);
    return { type: sb.chit ? 'unloadChit' : 'dropWreck', unit };
  },
  done: (view) => homeIn(view).bay.length === 2,
};

export const SALVAGE: SalvageLesson = lesson({
  id: 'salvage',
  title: 'A salvage run',
  summary: 'Dig scrap out of the ruins, hitch up a wreck, and bring both home.',
  emblem: 'SB',
  centre: '1726',
  dice: [4],
  position: {
    turn: 1,
    phase: 'move',
    complexes: [{ ...RUST_BCPC, hex: HOME }, COBALT_BCPC],
    units: [{ id: unit, side: 'rust', type: 'SB', hex: '1725' }],
    sites: { 1726: 'A', 2025: 'C', 1323: 'D' },
    wrecks: [{ type: 'BB', side: 'cobalt', hex: '1727' }],
  },
  steps: [
    step(
      '3.1',
      'BOPPERs are built from scrap, and only an SB can fetch it. The lettered chits mark sites, from A, the richest, to D. There is an A at the Plant.',
      moveTo('SB', '1726'),
    ),
    step(
      '7.6',
      'Digging takes a whole Move phase, and the SB has just spent this one arriving. End your turn.',
      END_TURN,
    ),
    step('7.6', 'This turn the SB has not moved, so it can dig.', {
      order: () => ({ type: 'pickUp', unit }),
      done: happened('PickedUp'),
    }),
    step(
      '7.7',
      'It has a grade A chit aboard. Every dig may wear a site down, and the die has turned this one into a B. Digging was the SB’s whole move, so end your turn.',
      END_TURN,
    ),
    step(
      '8.7',
      'A destroyed BOPPER of either side leaves a wreck, which is scrap too. One lies on your way home.',
      moveTo('SB', '1727'),
    ),
    step('7.8', 'Towing costs no time and no MPs. An SB can pull one wreck, even with a chit aboard.', {
      order(view) {
        const wreck = view.debris.find(({ item }) => item.kind === 'wreck');
        return wreck ? { type: 'tow', unit, wreck: wreck.item.id } : null;
      },
      done: happened('Towed'),
    }),
    step('7.8', 'Now drive into your factory, the BCPC. The SB unloads as it arrives.', DELIVER),
  ],
  closing:
    'The chit and the wreck are in the bay. In a real game, give an SB the standing order to salvage, and it makes these runs for you.',
});
