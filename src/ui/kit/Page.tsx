import type { ReactNode } from 'react';
import { PATHS } from '../paths.ts';
import { Icon } from './Icon.tsx';

interface Props {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

/** A scrolling screen with a way home. */
export function Page({ title, actions, children }: Props): ReactNode {
  return (
    <div className="page">
      <header className="bar">
        <a className="button quiet" href={PATHS.home}>
          <Icon name="back" /> Home
        </a>
        <h1>{title}</h1>
        {actions}
      </header>
      <main className="page-body">{children}</main>
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <p className="loading" role="status">
      Loading…
    </p>
  );
}
