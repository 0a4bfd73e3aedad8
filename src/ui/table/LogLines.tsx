import type { ReactNode } from 'react';
import { WithGlossary } from '../kit/Abbr.tsx';
import { RuleLink } from '../kit/RuleLink.tsx';
import { Die } from '../map/Die.tsx';
import { board } from '../map/the-board.ts';
import type { LogLine } from './log-line.ts';

interface Props {
  lines: readonly LogLine[];
  /** Besides pointing to the map. */
  onChoose?: () => void;
  /** -1 leaves them to the arrow keys. */
  tabIndex?: number;
}

/** Sentences with their dice. Each points to the map, and links to its rule. */
export function LogLines({ lines, onChoose, tabIndex }: Props): ReactNode {
  return lines.map(({ text, side, rule, hexes, dice, faces, heading }, n) => (
    <div key={n} className={heading ? 'log-line log-heading' : 'log-line'} data-side={side}>
      <button
        className="log-text"
        tabIndex={tabIndex}
        onClick={() => {
          onChoose?.();
          board.flash(hexes);
        }}
      >
        {dice.map((value, die) => (
          <Die key={die} value={value} faces={faces?.[die]} />
        ))}
        <WithGlossary quiet>{text}</WithGlossary>
      </button>
      {!heading && <RuleLink rule={rule} short tabIndex={tabIndex} />}
    </div>
  ));
}
