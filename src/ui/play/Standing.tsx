import { memo, type ReactNode } from 'react';
import { SIDE_NAMES, SIDES } from '../../core/sides.ts';
import { useScreen } from '../screen.ts';
import { useTold } from './told.ts';
import './battle.css';

/** How both sides stand. On a phone it lies either side of the sheet's handle, so it takes none of the map's room. */
export const Standing = memo(function Standing(): ReactNode {
  const screen = useScreen();
  const { view } = useTold();
  const sides = SIDES.map((side) => ({ side, figures: screen.standing(view, side) }));
  if (sides.every(({ figures }) => figures.length === 0)) return null;
  return (
    <div className="standing dark" role="group" aria-label="Standing">
      {sides.map(({ side, figures }) => (
        <p key={side} data-side={side}>
          <i className="side-mark" role="img" aria-label={SIDE_NAMES[side]} />
          {figures.map(({ value, unit, meaning, alarming }) => (
            <span key={unit} data-tip={`${SIDE_NAMES[side]}: ${meaning}`} data-alarming={alarming}>
              <b>{value}</b> {unit}{' '}
            </span>
          ))}
        </p>
      ))}
    </div>
  );
});
