import { useId, type KeyboardEvent, type ReactNode } from 'react';

interface Props<T extends string> {
  label: string;
  tabs: Readonly<Partial<Record<T, string>>>;
  value: T;
  onChange: (tab: T) => void;
  children: ReactNode;
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<T extends string>({ label, tabs, value, onChange, children }: Props<T>): ReactNode {
  const id = useId();
  const keys = Object.keys(tabs) as T[];
  function step(event: KeyboardEvent): void {
    const by = STEPS[event.key];
    const next = by && keys.at((keys.indexOf(value) + by) % keys.length);
    if (!next) return;
    event.stopPropagation();
    onChange(next);
    document.getElementById(`${id}-${next}`)?.focus();
  }
  return (
    <div className="tabs">
      <div role="tablist" aria-label={label} onKeyDown={step}>
        {keys.map((key) => (
          <button
            key={key}
            id={`${id}-${key}`}
            role="tab"
            data-cue={`tab ${key}`}
            aria-selected={key === value}
            aria-controls={id}
            tabIndex={key === value ? 0 : -1}
            onClick={() => onChange(key)}
          >
            {tabs[key]}
          </button>
        ))}
      </div>
      <div key={value} id={id} role="tabpanel" aria-labelledby={`${id}-${value}`} tabIndex={0}>
        {children}
      </div>
    </div>
  );
}
