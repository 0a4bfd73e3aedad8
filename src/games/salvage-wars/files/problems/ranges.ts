import type { Path } from '../../../../core/data.ts';
import { SIDES } from '../../../../core/sides.ts';
import type { Findings } from '../../../../files/findings.ts';
import { grouped } from '../../../../files/limits.ts';
import { valueName } from '../../content/value-names.ts';
import { COMPLEX_GRADES, GRADES, UNIT_TYPES } from '../../rules/pieces.ts';

export interface Range {
  readonly min: number;
  readonly max: number;
  /** Whether it must be a whole number. */
  readonly whole: boolean;
}

const whole = (min: number, max: number): Range => ({ min, max, whole: true });

const STRENGTH = whole(1, 99);
const STEP = whole(1, 20);
const EXTRA = whole(0, 20);
const FACTOR = { min: 0.1, max: 10, whole: false };
const POINTS = whole(-9999, 9999);
const STOCK = whole(0, 9_999_999);
const SMALL = whole(0, 99);

/** By path into a scenario, where `*` is an index, a hex or a code. A range may widen and never narrow. */
const RANGES = new Map<string, Range>(
  Object.entries({
    'sides.*.rp': whole(0, 9999),
    'sides.*.allowance': whole(0, 9999),
    'sides.*.startingScore': POINTS,
    'sides.*.scorePerRp': SMALL,
    'sides.*.objectives.*': POINTS,
    productionTurn: whole(1, 9999),
    lastTurn: whole(1, 9999),
    'chits.*': SMALL,

    'ruleset.units.*.strength': STRENGTH,
    'ruleset.units.*.move': whole(0, 30),
    'ruleset.units.*.cost': whole(1, 99),
    'ruleset.units.*.limit': whole(0, 500),
    'ruleset.units.*.wreck.rollBonus': whole(-5, 5),
    'ruleset.units.*.wreck.rpBonus': SMALL,
    'ruleset.complexes.*.strength': STRENGTH,
    'ruleset.complexes.*.destroyedAt': whole(1, 99),
    'ruleset.complexes.*.ratings.*.damage': SMALL,
    // Three complexes together then stay within the limit on BOPPERs.
    'ruleset.complexes.*.ratings.*.control': whole(0, 150),
    'ruleset.complexes.*.ratings.*.buildPoints': SMALL,
    'ruleset.complexes.*.ratings.*.launchers': EXTRA,
    'ruleset.setup.edgeRows': whole(1, 60),
    'ruleset.setup.siteSpacing': whole(0, 60),
    'ruleset.setup.deployRadius': whole(1, 60),
    'ruleset.movement.clear': STEP,
    'ruleset.movement.bridge': STEP,
    'ruleset.movement.ruins': STEP,
    'ruleset.movement.hill': STEP,
    'ruleset.movement.woods': STEP,
    'ruleset.movement.water': STEP,
    'ruleset.movement.complex': STEP,
    'ruleset.movement.upSlope': EXTRA,
    'ruleset.movement.flight': STEP,
    'ruleset.movement.amphibious.water': STEP,
    'ruleset.movement.amphibious.alongCanal': STEP,
    'ruleset.movement.amphibious.leaveWater': EXTRA,
    'ruleset.stacking': whole(1, 20),
    'ruleset.cargo': SMALL,
    'ruleset.chitBp': whole(1, 99),
    'ruleset.missiles.range': whole(0, 60),
    'ruleset.missiles.speed': whole(1, 60),
    'ruleset.missiles.strength.ground': STRENGTH,
    'ruleset.missiles.strength.air': STRENGTH,
    'ruleset.missiles.batch.size': whole(1, 99),
    'ruleset.missiles.batch.bp': whole(1, 99),
    'ruleset.missiles.batch.rp': SMALL,
    'ruleset.combat.range': whole(1, 10),
    'ruleset.combat.ruinsFactor': FACTOR,
    'ruleset.combat.waterFactor': FACTOR,
    'ruleset.combat.damage.DR': SMALL,
    'ruleset.combat.damage.DE': SMALL,
    'ruleset.combat.columns.*.attack': STRENGTH,
    'ruleset.combat.columns.*.defence': STRENGTH,
    'ruleset.yield.*.*': SMALL,
    'ruleset.score.damage': whole(0, 999),
    // The Neutral complex's, whose key is also a code.
    'ruleset.score.*': whole(0, 999),

    'position.turn': whole(1, 99_999),
    'position.salvaged.*': STOCK,
    'position.complexes.*.rp': STOCK,
    'position.complexes.*.damage': whole(0, 999),
    'position.complexes.*.pendingDamage': whole(0, 999),
    'position.complexes.*.bp': SMALL,
    'position.complexes.*.launches': EXTRA,
    'position.complexes.*.missiles.ground': STOCK,
    'position.complexes.*.missiles.air': STOCK,
    'position.complexes.*.jobs.*.bpPaid': SMALL,
    'position.complexes.*.jobs.*.missiles.ground': SMALL,
    'position.complexes.*.jobs.*.missiles.air': SMALL,
    'position.units.*.rp': SMALL,
    'position.units.*.mpSpent': SMALL,
    'position.units.*.steps': SMALL,
  }),
);

const CODES = new Set<string | number>([...SIDES, ...UNIT_TYPES, ...GRADES, ...COMPLEX_GRADES]);

/** The range of the number at a path into a scenario, such as `['ruleset', 'units', 'BB', 'move']`. */
export function rangeOf(path: readonly (string | number)[]): Range | null {
  const pattern = path.map((key) => (CODES.has(key) || /^\d+$/.test(String(key)) ? '*' : key));
  return RANGES.get(pattern.join('.')) ?? null;
}

const isWithin = (value: number, range: Range): boolean =>
  value >= range.min && value <= range.max && (!range.whole || Number.isInteger(value));

/** Checks every number in a part of a scenario. `root` is where that part lies, and where `report` stands. */
export function checkRanges(report: Findings, part: unknown, root: Path): void {
  const visit = (value: unknown, path: Path): void => {
    if (typeof value === 'object' && value !== null) {
      for (const [key, child] of Object.entries(value))
        if (typeof child === 'number' || typeof child === 'object')
          visit(child, [...path, Array.isArray(value) ? Number(key) : key]);
    } else if (typeof value === 'number') {
      const range = rangeOf([...root, ...path]);
      if (!range || isWithin(value, range)) return;
      const wanted = `a ${range.whole ? 'whole ' : ''}number from ${grouped(range.min)} to ${grouped(range.max)}`;
      report.fault(path, `${valueName([...root, ...path])} must be ${wanted}, not ${value}.`);
    }
  };
  visit(part, []);
}
