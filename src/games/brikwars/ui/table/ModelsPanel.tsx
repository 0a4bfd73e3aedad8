import type { ButtonHTMLAttributes, ReactNode } from 'react';
import { enemyOf, SIDE_NAMES, type Side } from '../../../../core/sides.ts';
import { listOf } from '../../../../core/text.ts';
import { PieceButton } from '../../../../ui/table/PieceButton.tsx';
import { counterOf } from '../../art/counter.ts';
import { brainsOf } from '../../rules/crew.ts';
import { modelsOf, nameOf } from '../../rules/lookup.ts';
import type { KnownState, Model } from '../../rules/state.ts';
import { groundText, obedienceText, statusOf } from './phrases.ts';
import { obediencesOf } from './Programs.tsx';

interface RowProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  view: KnownState;
  model: Model;
  detail?: string;
}

export function ModelRow({ view, model, detail, ...rest }: RowProps): ReactNode {
  return (
    <PieceButton
      picture={counterOf(view, model)}
      name={nameOf(view, model.id)}
      detail={detail ?? [groundText(view, model.hex), ...statusOf(view, model)].join(', ')}
      {...rest}
    />
  );
}

export interface ModelListProps {
  readonly view: KnownState;
  readonly first?: Side;
  readonly selected: readonly string[];
  readonly onChoose: (model: Model) => void;
}

interface SideListProps extends ModelListProps {
  /** What the list holds, as a plural noun. */
  readonly noun: string;
  readonly wanted?: (model: Model) => boolean;
  readonly detailOf?: (model: Model) => string;
  readonly footer?: (side: Side) => ReactNode;
}

function SideLists({
  view,
  first = view.side,
  selected,
  onChoose,
  noun,
  wanted = () => true,
  detailOf,
  footer,
}: SideListProps): ReactNode {
  return (
    <div className="stack">
      {[first, enemyOf(first)].map((side) => {
        const models = modelsOf(view, side).filter(wanted);
        return (
          <section key={side} data-side={side}>
            <h3 className="side-text">{SIDE_NAMES[side]}</h3>
            <ul className="plain-list" aria-label={`${SIDE_NAMES[side]}’s ${noun}`}>
              {models.map((model) => (
                <li key={model.id}>
                  <ModelRow
                    view={view}
                    model={model}
                    detail={detailOf?.(model)}
                    aria-pressed={selected.includes(model.id)}
                    onClick={() => onChoose(model)}
                  />
                </li>
              ))}
            </ul>
            {models.length === 0 && <p className="muted">No {noun} on the table.</p>}
            {footer?.(side)}
          </section>
        );
      })}
    </div>
  );
}

/** Every model on the table, and each side's losses. */
export function ModelsPanel(props: ModelListProps): ReactNode {
  const { view } = props;
  function losses(side: Side): ReactNode {
    const lost = view.losses.filter((loss) => loss.side === side).map(({ id }) => nameOf(view, id));
    return lost.length > 0 && <p className="muted small">Lost: {listOf(lost)}.</p>;
  }
  return <SideLists {...props} noun="models" footer={losses} />;
}

/** Every robot with a Brain, and the lines that it is obeying. */
export function BrainsPanel(props: ModelListProps): ReactNode {
  const { view } = props;
  const linesOf = (model: Model): string =>
    [
      ...new Set(
        obediencesOf(view, model)
          .filter(({ action }) => action)
          .map((each) => obedienceText(view, model, each)),
      ),
    ].join(' ') || 'No line holds, so it does nothing.';
  return (
    <SideLists
      {...props}
      noun="Brains"
      wanted={(model) => brainsOf(view, model).length > 0}
      detailOf={linesOf}
    />
  );
}
