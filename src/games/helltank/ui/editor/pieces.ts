import type { Picture, Piece } from '../../../../board/scene.ts';
import { SIDE_NAMES } from '../../../../core/sides.ts';
import { setAt } from '../../../../store/editor/paths.ts';
import type { EditedPiece, PieceEdits } from '../../../../store/editor/pieces.ts';
import type { GameTool } from '../../../../store/editor/tools.ts';
import { minePicture, unitPicture } from '../../art/unit-picture.ts';
import type { PreparedMine, PreparedUnit } from '../../rules/prepared/format.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { ROUND_NAMES } from '../../rules/wording.ts';

/** A unit or a mine that needs no hex yet. */
export type Template = Omit<PreparedUnit, 'hex'> | Omit<PreparedMine, 'hex'>;

/** A piece of the position, with what the scenario holds of it. */
export interface Placed extends EditedPiece {
  readonly template: Template;
}

const listFor = (template: Template): 'mines' | 'units' => ('round' in template ? 'mines' : 'units');

export const nameOf = ({ units }: Ruleset, template: Template): string =>
  `${SIDE_NAMES[template.side]} ${'round' in template ? ROUND_NAMES[template.round] : units[template.type].name}`;

/** A draft may be one that the engine cannot lay out, so a piece is drawn straight from the file's form. */
export function pictureOf(template: Template): Picture {
  if ('round' in template) return minePicture(template);
  const { id, side, type, faceDown, executed, evading, damage, used = [] } = template;
  return unitPicture({ id, side, type, faceDown, executed, evading, damage, fired: used.length > 0 });
}

export function placedIn({ position, ruleset }: Scenario): Placed[] {
  return [position?.mines ?? [], position?.units ?? []].flatMap((pieces) =>
    pieces.map((template, n) => ({
      id: `${listFor(template)}/${n}`,
      hex: template.hex,
      name: nameOf(ruleset, template),
      path: ['position', listFor(template), n],
      template,
    })),
  );
}

const find = (scenario: Scenario, id: string): Placed | undefined =>
  placedIn(scenario).find((placed) => placed.id === id);

export const PIECE_EDITS: PieceEdits<Scenario> = {
  list: placedIn,
  move(scenario, id, hex) {
    const placed = find(scenario, id);
    return { scenario: placed ? setAt(scenario, [...placed.path, 'hex'], hex) : scenario, id };
  },
  remove(scenario, id) {
    const placed = find(scenario, id);
    return placed ? setAt(scenario, placed.path, undefined) : scenario;
  },
};

export const drawPieces = (scenario: Scenario): Piece[] =>
  placedIn(scenario).map(({ id, hex, template }) => ({
    id,
    hex,
    rank: 'round' in template ? 'minor' : 'major',
    picture: pictureOf(template),
  }));

/** A side has one mine in a hex, so a second takes the first's place. */
export function placingTool(ruleset: Ruleset, template: Template): GameTool<Scenario> {
  const list = listFor(template);
  return {
    kind: 'game',
    id: `place ${JSON.stringify(template)}`,
    prompt: `Press a hex to place: ${nameOf(ruleset, template)}.`,
    apply(scenario, hex) {
      if (!scenario.position) return scenario;
      const others = (scenario.position[list] ?? []).filter(
        (other) => list === 'units' || other.hex !== hex || other.side !== template.side,
      );
      return setAt(scenario, ['position', list], [...others, { ...template, hex }]);
    },
    selects: ({ position }) => `${list}/${(position?.[list]?.length ?? 0) - 1}`,
  };
}
