import type { ReactNode } from 'react';
import { SIDE_NAMES, SIDES, type Side } from '../../core/sides.ts';
import { WithGlossary } from '../kit/Abbr.tsx';

interface Props<Part extends string> {
  /** In the order of the rows, with `total` last. */
  readonly names: Readonly<Record<Part, string>>;
  readonly scores: Readonly<Record<Side, Readonly<Record<NoInfer<Part>, number>>>>;
}

/** Both scores part by part, without the parts in which neither has scored. */
export function ScoreTable<Part extends string>({ names, scores }: Props<Part>): ReactNode {
  const parts = (Object.keys(names) as Part[]).filter(
    (part) => part === 'total' || SIDES.some((side) => scores[side][part] !== 0),
  );
  return (
    <table className="scores">
      <thead>
        <tr>
          <td />
          {SIDES.map((side) => (
            <th key={side} scope="col" className="side-text" data-side={side}>
              {SIDE_NAMES[side]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {parts.map((part) => (
          <tr key={part}>
            <th scope="row">
              <WithGlossary quiet>{names[part]}</WithGlossary>
            </th>
            {SIDES.map((side) => (
              <td key={side}>{scores[side][part]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
