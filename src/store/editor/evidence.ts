import { listOf } from '../../core/text.ts';
import type { Hex } from '../../hex/coords.ts';
import { gridOf, type Cell } from '../../hex/grid.ts';
import evidence from '../../hex/helltank.evidence.json' with { type: 'json' };
import type { HexMap } from '../../hex/map.ts';
import { terrainWord, type Towns } from '../../hex/terrain.ts';

/** One thing that the Helltank rulebook implies about a hex. */
interface Clue {
  readonly hex: Hex;
  readonly says: string;
  readonly source: string;
  /** The clue limits what the hex may hold, and is more than a suggestion. */
  readonly attests: boolean;
  readonly fits: (cell: Cell) => boolean;
}

type Constraint = (typeof evidence.constraints)[number];

const anything = (): boolean => true;

function cluesOf({ kind, strength, source, hex, allowed, path, hexes, paths }: Constraint): Clue[] {
  const about = (list: readonly Hex[], says: string, fits?: Clue['fits']): Clue[] => {
    const attests = fits !== undefined && strength !== 'soft';
    return list.map((each) => ({ hex: each, says, source, attests, fits: attests ? fits : anything }));
  };
  if (hex && allowed) {
    const says = `${strength === 'soft' ? 'probably ' : ''}${listOf(allowed, 'or')}`;
    return about([hex], says, (cell) => allowed.includes(cell.terrain));
  }
  if (path) return about(path, 'on a road', (cell) => cell.onRoad);
  if (kind === 'lof_clear')
    return about(
      hexes ?? [],
      'neither woods nor town',
      ({ terrain }) => terrain !== 'woods' && terrain !== 'town',
    );
  return about(hexes ?? paths?.flat() ?? [], 'on the map');
}

const CLUES = new Map<Hex, Clue[]>();
for (const clue of evidence.constraints.flatMap(cluesOf))
  CLUES.set(clue.hex, [...(CLUES.get(clue.hex) ?? []), clue]);

export const ATTESTATIONS = ['attested', 'mentioned', 'ours', 'contradicted'] as const;
export type Attestation = (typeof ATTESTATIONS)[number];

function attestationOf(cell: Cell): Attestation {
  const clues = CLUES.get(cell.hex);
  if (!clues) return 'ours';
  if (!clues.every((clue) => clue.fits(cell))) return 'contradicted';
  return clues.some((clue) => clue.attests) ? 'attested' : 'mentioned';
}

/** A map's hexes, by what the Helltank rulebook has to say of them. */
export function hexesByAttestation(map: HexMap): Record<Attestation, Hex[]> {
  const hexes: Record<Attestation, Hex[]> = { attested: [], mentioned: [], ours: [], contradicted: [] };
  for (const cell of gridOf(map).cells) hexes[attestationOf(cell)].push(cell.hex);
  return hexes;
}

export function evidenceFor(hex: Hex, towns?: Towns): string {
  const clues = CLUES.get(hex) ?? [];
  const telling = clues.filter((clue) => clue.says !== 'on the map');
  const said = new Map((telling.length > 0 ? telling : clues).map(({ says, source }) => [says, source]));
  if (said.size === 0) return 'The Helltank rulebook says nothing of it.';
  return `Helltank rulebook: ${[...said].map(([says, source]) => `${says.replace('town', terrainWord('town', towns))} (${source})`).join('; ')}.`;
}
