import { useEffect, useRef, type ReactNode } from 'react';
import type { Picture } from '../../../board/scene.ts';
import { countErrors } from '../../../store/editor/content.ts';
import type { EditedPiece } from '../../../store/editor/pieces.ts';
import { LOOK } from '../../../store/editor/tools.ts';
import { notify } from '../../../store/notices.ts';
import { WithGlossary } from '../../kit/Abbr.tsx';
import { Counter } from '../../map/Counter.tsx';
import { freshSeed } from '../../../match/play-seed.ts';
import { useEditor } from '../editor-context.ts';
import { PieceHexField } from './PieceFields.tsx';

interface NoPositionProps {
  /** What the players do in set-up, such as "buy units and deploy them". */
  setup: string;
  bare: () => object;
  /** The position after a sensible set-up. It is asked for only if the scenario has no error. */
  ready: (seed: number) => object | null;
}

/** The position tab of a scenario that has none. */
export function NoPosition({ setup, bare, ready }: NoPositionProps): ReactNode {
  const editor = useEditor();
  function setUp(): void {
    const position = countErrors(editor.state.problems) === 0 && ready(freshSeed());
    if (position) editor.setValue(['position'], position);
    else notify({ tone: 'refusal', text: 'This scenario cannot be set up until its errors are mended.' });
  }
  return (
    <div className="stack">
      <p>
        <WithGlossary>{`This scenario begins with set-up: the players ${setup}. Prepare a position to start them in the thick of it instead.`}</WithGlossary>
      </p>
      <button className="primary" onClick={() => editor.setValue(['position'], bare())}>
        Prepare a position
      </button>
      <button onClick={setUp}>Start from a finished set-up</button>
    </div>
  );
}

export function DropPosition(): ReactNode {
  const editor = useEditor();
  function drop(): void {
    editor.setValue(['position'], null);
    editor.takeTool(LOOK);
    editor.selectPiece(null);
  }
  return (
    <button className="danger" onClick={drop}>
      Drop this position, and begin with set-up
    </button>
  );
}

/** The children are the piece's fields, apart from its hex. */
export function SelectedPiece({
  piece,
  picture,
  children,
}: {
  piece: EditedPiece;
  picture: Picture;
  children: ReactNode;
}): ReactNode {
  const editor = useEditor();
  const card = useRef<HTMLElement>(null);
  const { id, name } = piece;
  useEffect(() => {
    // While pieces are being placed, the palette must stay in view.
    if (editor.tools.getState().tool.kind === 'look') card.current?.scrollIntoView({ block: 'nearest' });
  }, [editor, id]);
  return (
    <section ref={card} className="card stack" aria-label="Selected piece">
      <div className="item-row">
        <Counter picture={picture} size={40} />
        <b className="grow">{name}</b>
        <button className="danger" onClick={() => editor.removePiece(id)}>
          Remove
        </button>
      </div>
      <div className="field-grid three">
        <PieceHexField piece={piece} />
        {children}
      </div>
    </section>
  );
}
