import { GOLD, SIDE_COLOURS, type Theme } from '../../../art/palette.ts';
import { swatchPicture } from '../../../art/swatches.ts';
import { picture } from '../../../art/token.ts';
import { zoneSheet } from '../../../board/marks.ts';
import type { Label, Picture, Zone } from '../../../board/scene.ts';
import { SIDES } from '../../../core/sides.ts';
import type { Hex } from '../../../hex/coords.ts';
import { boundsOf, centreOf } from '../../../hex/layout.ts';
import { occupierOf, scrapyardsOf } from '../rules/scrapyards.ts';
import type { PublicState } from '../rules/state.ts';

/** Gold, and hatched as well for those who cannot tell gold. */
export const goldZones = (hexes: readonly Hex[]): Zone[] => [
  { hexes, colour: GOLD, pattern: 'fill' },
  { hexes, colour: GOLD, pattern: 'hatch' },
  { hexes, colour: GOLD, pattern: 'fill' },
];

/** Each scrapyard is edged in its holder's colour, and shows its pay while no piece would be hidden by that. */
export function scrapyardMarks(state: PublicState): { zones: Zone[]; labels: Label[] } {
  const { hexes, rp } = scrapyardsOf(state.scenario);
  const held = SIDES.map((side): Zone => ({
    hexes: hexes.filter((hex) => occupierOf(state, hex) === side),
    colour: SIDE_COLOURS[side],
    pattern: 'outline',
  }));
  const isBare = (hex: Hex): boolean =>
    !state.sites[hex] &&
    ![...state.units, ...state.complexes, ...state.debris].some((piece) => piece.hex === hex);
  return {
    zones: [...goldZones(hexes), ...held].filter((zone) => zone.hexes.length > 0),
    labels: hexes.filter(isBare).map((hex) => ({ hex, text: `+${rp} RP` })),
  };
}

/** For the legend. Any hex number would do. */
export function scrapyardPicture(theme: Theme): Picture {
  return picture(`scrapyard ${theme}`, 100, (context) => {
    const hexes = ['1010'];
    const { x, y } = centreOf('1010');
    swatchPicture('ruins', theme).draw(context);
    context.translate(-x, -y);
    zoneSheet(goldZones(hexes)).paint(context, boundsOf(hexes), 1);
  });
}
