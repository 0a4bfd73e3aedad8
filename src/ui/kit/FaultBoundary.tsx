import { Component, type ReactNode } from 'react';
import { messageOf } from '../../core/text.ts';
import { mended } from '../../store/notices.ts';
import { isLoadError, loadAgain, LOADING, NOT_LOADED } from '../../store/page-errors.ts';
import { PATHS } from '../paths.ts';

interface State {
  /** Null while the children draw. */
  message: string | null;
  notLoaded: boolean;
}

/** The game lives in the store, so a screen that fails to draw can simply be drawn again. */
export class FaultBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { message: null, notLoaded: false };

  static getDerivedStateFromError(error: unknown): State {
    const notLoaded = isLoadError(error);
    return { message: notLoaded ? NOT_LOADED : messageOf(error), notLoaded };
  }

  override componentDidCatch(error: unknown): void {
    // This card says the same as the notice, in the place of what is missing.
    if (isLoadError(error)) mended(LOADING);
  }

  readonly #tryAgain = (): void => {
    if (this.state.notLoaded) void loadAgain().then((message) => message && this.setState({ message }));
    else this.setState({ message: null });
  };

  override render(): ReactNode {
    const { message, notLoaded } = this.state;
    if (message === null) return this.props.children;
    return (
      <div className="fault card stack" role="alert">
        <h2>This part of the screen {notLoaded ? 'did not load' : 'broke'}</h2>
        <p>Your game is kept, up to the last order.</p>
        <p className="muted">{message}</p>
        <div className="row">
          <button className="primary" onClick={this.#tryAgain}>
            Try again
          </button>
          {!notLoaded && <button onClick={() => location.reload()}>Reload</button>}
          <a className="button" href={PATHS.home}>
            Home
          </a>
        </div>
      </div>
    );
  }
}
