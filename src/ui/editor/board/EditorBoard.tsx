import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { groundOf } from '../../../art/ground.ts';
import type { Underlay } from '../../../board/scene.ts';
import { piecesIn } from '../../../games/salvage-wars/ui/editor/board/pieces.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { Scan } from '../../../storage/workshop-entry.ts';
import { endDrag, useEditor } from '../../../store/editor/editor.ts';
import { evidenceFor } from '../../../store/editor/evidence.ts';
import { takeTool, useHand } from '../../../store/editor/hand.ts';
import { LOOK } from '../../../store/editor/tools.ts';
import { useTheme } from '../../appearance.ts';
import { BoardView } from '../../map/BoardView.tsx';
import { bitmapOf } from '../map/scan-file.ts';
import { onStroke } from './drags.ts';
import { marksOf } from './marks.ts';
import { press } from './press.ts';
import { describeHex, promptFor } from './prompts.ts';

function useUnderlay(scan: Scan | null): Underlay | null {
  const [decoded, setDecoded] = useState<{ blob: Blob; image: ImageBitmap } | null>(null);
  const blob = scan?.image;
  useEffect(() => {
    if (blob) void bitmapOf(blob).then((image) => setDecoded(image && { blob, image }));
  }, [blob]);
  return useMemo(
    () => (scan && decoded?.blob === scan.image ? { ...scan, image: decoded.image } : null),
    [scan, decoded],
  );
}

export function EditorBoard(): ReactNode {
  const scenario = useEditor((editor) => editor.scenario);
  const { tab, tool, anchor, pin, piece, spotlight, showScan, showEvidence, showBcpcHexes } = useHand();
  const underlay = useUnderlay(useEditor(({ scan }) => (tab === 'map' && showScan ? scan : null)));
  const theme = useTheme();
  const [hovered, setHovered] = useState<Hex | null>(null);
  const { map, ruleset, position } = scenario;
  useEffect(() => endDrag, []);

  const pieces = useMemo(() => {
    const all = piecesIn(position, ruleset, piece);
    return tab === 'map' ? all.map((each) => ({ ...each, faded: true })) : all;
  }, [position, ruleset, piece, tab]);
  const scene = useMemo(() => {
    const marks = marksOf(scenario, { tab, anchor, spotlight, showEvidence, showBcpcHexes });
    return { ground: groundOf(map, theme), pieces, routes: [], ...marks };
  }, [scenario, map, theme, pieces, tab, anchor, spotlight, showEvidence, showBcpcHexes]);

  const describe = (hex: Hex): string =>
    describeHex(scenario, hex) + (showEvidence && tab === 'map' ? ` ${evidenceFor(hex)}` : '');
  const prompt = promptFor({ tool, anchor, pin });
  return (
    <div className="editor-board">
      <div className="editor-prompt dark">
        <p role="status">
          {prompt ??
            (tab === 'position' && position
              ? 'Press a piece to select it, or drag it.'
              : 'Drag to move the map.')}
        </p>
        {prompt && <button onClick={() => takeTool(LOOK)}>Done</button>}
      </div>
      <BoardView
        scene={scene}
        label="The map being edited"
        underlay={underlay}
        describe={describe}
        onPick={press}
        onStroke={(stroke) => {
          setHovered(stroke.hex);
          return onStroke(stroke);
        }}
        onHover={(pick) => setHovered(pick?.hex ?? null)}
      />
      {hovered && <p className="editor-hex-note dark small">{describe(hovered)}</p>}
    </div>
  );
}
