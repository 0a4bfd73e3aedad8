import { createContext, use, type Context, type ReactNode } from 'react';

/** Why the game ended, where the rules do not know all of it. */
export const VerdictContext: Context<string | undefined> = createContext<string | undefined>(undefined);

/** The rules' account of why the game ended, unless the screen has a better one. */
export const Verdict = ({ children }: { children: ReactNode }): ReactNode => (
  <b>{use(VerdictContext) ?? children}</b>
);
