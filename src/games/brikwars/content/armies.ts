import { frozen } from '../../../core/frozen.ts';
import type { Army, Entry, Squad } from '../rules/design/army.ts';
import type { Design, TrooperDesign } from '../rules/design/design.ts';
import { DESIGNS } from './designs.ts';

const head = { format: 'brikwars/army', version: 1 } as const;

const of = <D extends Design>(count: number, design: D): Entry<D> => ({ count, design });
const squad = (name: string, ...members: Entry<TrooperDesign>[]): Squad => ({ name, members });

const { sergeant, rifleman, grenadier, canOpener, flea, tinker } = DESIGNS;

const SAMPLES = {
  'tin-parade': {
    ...head,
    name: 'The Tin Parade',
    about: 'Nothing but Brains, and not much of those. It can enter the arena.',
    limit: 200,
    squads: [],
    machines: [of(1, DESIGNS.bouncer), of(1, DESIGNS.gnat), of(3, DESIGNS.terrier), of(1, DESIGNS.doorstop)],
  },
  'carpet-rangers': {
    ...head,
    name: 'The Carpet Rangers',
    about: 'Two squads, a carrier and an outrider: a first army.',
    limit: 200,
    squads: [
      squad('First Squad', of(1, sergeant), of(3, rifleman), of(1, canOpener)),
      squad('Second Squad', of(1, sergeant), of(2, rifleman), of(2, grenadier)),
    ],
    machines: [of(1, DESIGNS.lunchbox), of(1, DESIGNS.skeeter)],
  },
  'duchess-own': {
    ...head,
    name: 'The Duchess’s Own',
    about: 'A giant walker, with her court of robots and jet troopers.',
    limit: 500,
    squads: [squad('Footmen', of(4, flea)), squad('Pages', of(1, tinker), of(2, rifleman))],
    machines: [
      of(1, DESIGNS.grandDuchess),
      of(1, DESIGNS.harvestman),
      of(1, DESIGNS.nightWatch),
      of(1, DESIGNS.eggbeater),
      of(3, DESIGNS.doorstop),
    ],
  },
  bailiffs: {
    ...head,
    name: 'The Bailiffs',
    about: 'A tank, a bomber and a pillbox, and the infantry to serve the papers.',
    limit: 500,
    squads: [
      squad('Knockers', of(1, sergeant), of(2, rifleman), of(2, canOpener)),
      squad('Removals', of(1, sergeant), of(2, rifleman), of(2, grenadier)),
    ],
    machines: [
      of(1, DESIGNS.landlord),
      of(1, DESIGNS.magpie),
      of(1, DESIGNS.tollBooth),
      of(1, DESIGNS.puddleDuck),
      of(2, DESIGNS.skeeter),
    ],
  },
} satisfies Record<string, Army>;

/** The armies that come with the workshop: a matched pair at each of two limits. */
export const ARMIES: Readonly<Record<keyof typeof SAMPLES, Army>> = frozen(SAMPLES);
