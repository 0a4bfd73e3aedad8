import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { groundOf } from '../../../art/ground.ts';
import type { Piece, Underlay } from '../../../board/scene.ts';
import type { Hex } from '../../../hex/coords.ts';
import type { Scan } from '../../../storage/draft-entry.ts';
import { evidenceFor } from '../../../store/editor/evidence.ts';
import { POSITION_TAB } from '../../../store/editor/scenario-editor.ts';
import { LOOK } from '../../../store/editor/tools.ts';
import { useTheme } from '../../appearance.ts';
import { BoardView } from '../../map/BoardView.tsx';
import {
  useDraftState,
  useEditedScenario,
  useEditor,
  useEditorTool,
  useGameEditor,
} from '../editor-context.ts';
import { bitmapOf } from '../map/scan-file.ts';
import { strokeListener } from './drags.ts';
import { editorMarks } from './marks.ts';
import { describeEditedHex, promptFor } from './prompts.ts';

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

function usePieces(faded: boolean): readonly Piece[] {
  const editor = useEditor();
  const { parts } = useGameEditor();
  const selected = useEditorTool(({ piece }) => piece);
  const apartFromMap = useEditedScenario(useShallow((scenario) => ({ ...scenario, map: null })));
  return useMemo(
    () =>
      parts
        .draw({ ...apartFromMap, map: editor.value.map })
        .map((piece) => ({ ...piece, faded, selected: piece.id === selected })),
    [editor, parts, apartFromMap, faded, selected],
  );
}

export function EditorBoard(): ReactNode {
  const editor = useEditor();
  const { parts } = useGameEditor();
  const scenario = useEditedScenario((whole) => whole);
  const tab = useDraftState((state) => state.tab);
  const { tool, piece, anchor, pin, spotlight, overlays } = useEditorTool((state) => state);
  const shows = (overlay: string): boolean => tab === 'map' && overlays.includes(overlay);
  const underlay = useUnderlay(useDraftState(({ scan }) => (shows('scan') ? scan : null)));
  const theme = useTheme();
  const [hovered, setHovered] = useState<Hex | null>(null);
  const [onStroke] = useState(() => strokeListener(editor));
  useEffect(() => () => editor.endDrag(), [editor]);

  const pieces = usePieces(tab === 'map');
  const scene = useMemo(() => {
    const ground = parts.ground?.(scenario, theme) ?? groundOf(scenario.map, theme, parts.towns);
    return {
      ground,
      pieces,
      routes: [],
      ...editorMarks(parts, scenario, tab, { piece, anchor, spotlight, overlays }),
    };
  }, [parts, scenario, theme, pieces, tab, piece, anchor, spotlight, overlays]);

  const describe = (hex: Hex): string =>
    describeEditedHex(editor, hex, parts.towns) +
    (shows('evidence') ? ` ${evidenceFor(hex, parts.towns)}` : '');
  const prompt = promptFor({ tool, anchor, pin }, parts.towns);
  return (
    <div className="editor-board">
      <div className="editor-prompt dark">
        <p role="status">
          {prompt ??
            (tab === POSITION_TAB && pieces.length > 0
              ? 'Press a piece to select it, or drag it.'
              : 'Drag to move the map.')}
        </p>
        {prompt && <button onClick={() => editor.takeTool(LOOK)}>Done</button>}
      </div>
      <BoardView
        scene={scene}
        label="The map being edited"
        underlay={underlay}
        describe={describe}
        onPick={(pick) => editor.press(pick)}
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
