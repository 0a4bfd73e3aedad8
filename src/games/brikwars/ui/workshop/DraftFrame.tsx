import { useState, type ReactNode } from 'react';
import { DraftBar } from '../../../../ui/editor/DraftBar.tsx';
import { useDraft, useDraftState } from '../../../../ui/editor/editor-context.ts';
import { draftKeys, undoInFields } from '../../../../ui/editor/keys.ts';
import { useHelpWith } from '../../../../ui/kit/GameInView.tsx';
import { KeySheet } from '../../../../ui/kit/KeySheet.tsx';
import { useKeys, type KeyRow } from '../../../../ui/kit/use-keys.ts';
import { PATHS } from '../../../../ui/paths.ts';
import { BRIKWARS } from '../../game.ts';

const BACK = { address: PATHS.designer(BRIKWARS.id), name: 'Workshop' };

/** The bar and the keys, which a design and an army have alike. */
export function DraftFrame({ children }: { children: ReactNode }): ReactNode {
  const draft = useDraft();
  const key = useDraftState((state) => state.key);
  const [showingKeys, showKeys] = useState(false);
  const keys: KeyRow[] = [
    ...draftKeys(draft, () => showKeys(true)),
    { keys: 'Escape', action: 'In a box: take back what you typed' },
    { keys: 'Ctrl+P', action: 'Print the card or the army sheet' },
  ];
  useKeys(keys);
  useHelpWith(BRIKWARS);
  return (
    <div className="editor" onKeyDown={(event) => undoInFields(draft, event)}>
      <DraftBar back={BACK} onKeys={() => showKeys(true)}>
        <a className="button" href={PATHS.arena(BRIKWARS.id, key)} data-tip="Let it fight by its program">
          Arena
        </a>
        <button className="primary" onClick={() => print()}>
          Print
        </button>
      </DraftBar>
      {children}
      {showingKeys && <KeySheet keys={keys} onClose={() => showKeys(false)} />}
    </div>
  );
}
