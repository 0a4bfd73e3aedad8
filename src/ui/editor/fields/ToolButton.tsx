import type { ReactNode } from 'react';
import type { Picture } from '../../../board/scene.ts';
import { LOOK, sameTool, type Tool } from '../../../store/editor/tools.ts';
import { Counter } from '../../map/Counter.tsx';
import { useEditor, useEditorTool } from '../editor-context.ts';

interface Props {
  tool: Tool;
  label: string;
  /** Shown in place of a label that is too long for the button. */
  short?: string;
  picture?: Picture;
  shortcut?: string;
}

/** Takes a tool in hand, or puts it down again. */
export function ToolButton({ tool, label, short, picture, shortcut }: Props): ReactNode {
  const editor = useEditor();
  const held = useEditorTool((state) => sameTool(state.tool, tool));
  const tip = shortcut ? `${label} (${shortcut.toUpperCase()})` : short === undefined ? undefined : label;
  return (
    <button
      type="button"
      className={picture ? 'tool-button' : undefined}
      aria-label={label}
      aria-pressed={held}
      aria-keyshortcuts={shortcut}
      data-tip={tip}
      onClick={() => editor.takeTool(held ? LOOK : tool)}
    >
      {picture && <Counter picture={picture} size={short === '' ? 42 : 36} />}
      {short ?? label}
    </button>
  );
}
