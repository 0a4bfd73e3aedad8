import type { ReactNode } from 'react';
import type { Piece, Weapon } from '../../rules/pieces.ts';
import type { Ruleset } from '../../rules/ruleset.ts';
import './cards.css';

export function weaponName({ weapons }: Ruleset, { kind }: Weapon): string {
  return kind ? weapons[kind].name : 'Secret';
}

function weaponState({ weapons }: Ruleset, { kind, used, disabled, revealed }: Weapon): string {
  if (disabled) return 'disabled';
  if (used) return 'has fired';
  return kind ? `range ${weapons[kind].range}${revealed ? '' : ', secret'}` : 'not yet fired';
}

/** A unit's numbered weapons and, for a Helltank, the track of its damage. */
export function DamageSheet({ ruleset, piece }: { ruleset: Ruleset; piece: Readonly<Piece> }): ReactNode {
  const { destroyedAt } = ruleset.helltank;
  return (
    <div
      className="damage-sheet"
      role="group"
      aria-label={piece.type === 'helltank' ? 'Damage sheet' : 'Weapons'}
    >
      {piece.type === 'helltank' && (
        <p className="row">
          <span
            className="damage-track grow"
            aria-hidden="true"
            style={{ backgroundSize: `${100 / destroyedAt}%` }}
          >
            <i style={{ width: `${Math.min(100, (100 * piece.damage) / destroyedAt)}%` }} />
          </span>
          <b>
            Damage {piece.damage} of {destroyedAt}
          </b>
        </p>
      )}
      <ol className="plain-list mounts">
        {piece.weapons.map((weapon, n) => (
          <li key={n} data-state={weapon.disabled ? 'disabled' : weapon.used ? 'used' : 'ready'}>
            <b>
              {n + 1} {weaponName(ruleset, weapon)}
            </b>{' '}
            <span className="detail">{weaponState(ruleset, weapon)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
