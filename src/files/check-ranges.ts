import type { Path } from '../core/data.ts';
import { isWithin, type FieldLookup } from '../core/fields.ts';
import type { Findings } from './findings.ts';
import { grouped } from './limits.ts';

/** Checks every number in a part of a scenario. `root` is where that part lies, and where `report` stands. */
export function checkRanges(report: Findings, fields: FieldLookup, part: unknown, root: Path): void {
  const visit = (value: unknown, path: Path): void => {
    if (typeof value === 'object' && value !== null) {
      for (const [key, child] of Object.entries(value))
        if (typeof child === 'number' || typeof child === 'object')
          visit(child, [...path, Array.isArray(value) ? Number(key) : key]);
    } else if (typeof value === 'number') {
      const range = fields.rangeOf([...root, ...path]);
      if (!range || isWithin(value, range)) return;
      const wanted = `a ${range.whole ? 'whole ' : ''}number from ${grouped(range.min)} to ${grouped(range.max)}`;
      report.fault(path, `${fields.valueName([...root, ...path])} must be ${wanted}, not ${value}.`);
    }
  };
  visit(part, []);
}
