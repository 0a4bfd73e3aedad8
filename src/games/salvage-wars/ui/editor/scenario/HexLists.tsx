import type { ReactNode } from 'react';
import { SIDE_NAMES, type Side } from '../../../../../core/sides.ts';
import type { Hex } from '../../../../../hex/coords.ts';
import { gridOf } from '../../../../../hex/grid.ts';
import { sameTool, type Tool } from '../../../../../store/editor/tools.ts';
import { useEditorTool } from '../../../../../ui/editor/editor-context.ts';
import { NumberAt } from '../../../../../ui/editor/fields/bound.tsx';
import { ToolButton } from '../../../../../ui/editor/fields/ToolButton.tsx';
import { TypedHexes } from '../../../../../ui/editor/fields/TypedHexes.tsx';
import { IconButton } from '../../../../../ui/kit/Icon.tsx';
import { board } from '../../../../../ui/map/the-board.ts';
import { NO_SCRAPYARDS } from '../../../rules/scrapyards.ts';
import { FIRST_SITE_TOOL, objectiveTool, SCRAPYARD_TOOL } from '../board/tools.ts';
import { useSalvageEditor, useScenario } from '../context.ts';

interface Props {
  title: string;
  hexes: readonly Hex[];
  /** Puts a hex on the list, or takes it off. */
  tool: Tool;
  extra?: (hex: Hex) => ReactNode;
}

function HexList({ title, hexes, tool, extra }: Props): ReactNode {
  const editor = useSalvageEditor();
  const { byHex } = gridOf(useScenario((scenario) => scenario.map));
  const choosing = useEditorTool((state) => sameTool(state.tool, tool));
  return (
    <div className="item-list" role="group" aria-label={title}>
      <div className="item-row">
        <b className="grow">{title}</b>
        <ToolButton tool={tool} label={`Choose hexes: ${title}`} short="Choose hexes" />
      </div>
      {choosing && <TypedHexes />}
      {hexes.map((hex, n) => (
        <div key={n} className="item-row">
          <span className="grow">
            <button className="link" onClick={() => board.flash([hex])}>
              {hex} {byHex.get(hex)?.place}
            </button>
          </span>
          {extra?.(hex)}
          <IconButton
            icon="close"
            label={`Remove ${hex}`}
            className="quiet"
            onClick={() => editor.applyTool(tool, [hex])}
          />
        </div>
      ))}
    </div>
  );
}

export function FirstSites(): ReactNode {
  const hexes = useScenario((scenario) => scenario.firstSites);
  return <HexList title="First sites" hexes={hexes} tool={FIRST_SITE_TOOL} />;
}

export function ScrapyardHexes(): ReactNode {
  const { hexes } = useScenario((scenario) => scenario.scrapyards ?? NO_SCRAPYARDS);
  return <HexList title="Scrapyards" hexes={hexes} tool={SCRAPYARD_TOOL} />;
}

export function Objectives({ side }: { side: Side }): ReactNode {
  const objectives = useScenario((scenario) => scenario.sides[side].objectives);
  const points = (hex: Hex): ReactNode => (
    <>
      <NumberAt path={['sides', side, 'objectives', hex]} label={`${SIDE_NAMES[side]}: points for ${hex}`} />{' '}
      points
    </>
  );
  return (
    <HexList
      title={`${SIDE_NAMES[side]}’s objectives`}
      hexes={Object.keys(objectives)}
      tool={objectiveTool(side)}
      extra={points}
    />
  );
}
