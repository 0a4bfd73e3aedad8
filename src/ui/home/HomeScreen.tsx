import type { ReactNode } from 'react';

export function HomeScreen(): ReactNode {
  return (
    <main className="page-body">
      <h1>Salvage Wars</h1>
    </main>
  );
}
