import { Component, type ReactNode } from 'react';
import { messageOf } from '../../core/text.ts';
import { PATHS } from '../paths.ts';

interface State {
  fault: string | null;
}

/** The game lives in the store, so a screen that fails to draw can simply be drawn again. */
export class FaultBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { fault: null };

  static getDerivedStateFromError(fault: unknown): State {
    return { fault: messageOf(fault) };
  }

  override render(): ReactNode {
    if (this.state.fault === null) return this.props.children;
    return (
      <div className="fault card stack" role="alert">
        <h2>This part of the screen broke</h2>
        <p>Your game is kept, up to the last order.</p>
        <p className="muted">{this.state.fault}</p>
        <div className="row">
          <button className="primary" onClick={() => this.setState({ fault: null })}>
            Try again
          </button>
          <button onClick={() => location.reload()}>Reload</button>
          <a className="button" href={PATHS.home}>
            Home
          </a>
        </div>
      </div>
    );
  }
}
