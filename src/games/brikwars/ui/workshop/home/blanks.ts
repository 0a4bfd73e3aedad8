import { latestVersion } from '../../../../../core/migrate.ts';
import { FAMILY } from '../../../files/family.ts';
import type { Army } from '../../../rules/design/army.ts';
import { SPACEMAN, type Design } from '../../../rules/design/design.ts';

const version = latestVersion(FAMILY.migrations);
const head = { format: 'brikwars/design', version } as const;

/** The least that breaks no rule, of each kind. */
export const BLANK_DESIGNS: readonly Design[] = [
  {
    ...head,
    kind: 'robot',
    name: 'My robot',
    techLevel: 5,
    torso: { size: 24, length: 6, stories: 1, armor: '2d10+4', power: 4 },
    propulsion: [{ kind: 'ground', power: 4 }],
  },
  { ...head, kind: 'trooper', name: 'My trooper', base: SPACEMAN },
  {
    ...head,
    kind: 'vehicle',
    name: 'My vehicle',
    chassis: 'ground',
    area: 24,
    length: 6,
    pilot: { base: SPACEMAN },
  },
  { ...head, kind: 'building', name: 'My building', rating: 1, floors: [{ span: 4 }] },
];

export const BLANK_ARMY: Army = {
  format: 'brikwars/army',
  version,
  name: 'My army',
  limit: 200,
  squads: [],
  machines: [],
};
