import { lazy, Suspense, useState, type ReactNode } from 'react';
import { quickStart } from '../games/salvage-wars/ui/home/quick-start.ts';
import { TitleArt } from '../games/salvage-wars/ui/home/TitleArt.tsx';
import { openRule } from '../store/help.ts';
import { useKeptSeats } from '../store/online/kept.ts';
import { UpdateOffer } from '../ui/home/UpdateOffer.tsx';
import { Dialog } from '../ui/kit/Dialog.tsx';
import { FaultBoundary } from '../ui/kit/FaultBoundary.tsx';
import { Icon } from '../ui/kit/Icon.tsx';
import { SettingsFields } from '../ui/kit/SettingsFields.tsx';
import { OtherGames } from './OtherGames.tsx';
import '../ui/home/home.css';

const GameLibrary = lazy(() => import('../ui/library/GameLibrary.tsx'));
const OnlineGames = lazy(() => import('../ui/online/OnlineGames.tsx'));

export function HomeScreen(): ReactNode {
  const [settings, setSettings] = useState(false);
  const seated = useKeptSeats((kept) => Object.values(kept).some(Boolean));
  return (
    <div className="home">
      <header className="hero dark">
        <div className="hero-art">
          <TitleArt />
        </div>
        <div className="hero-text">
          <h1>Salvage Wars</h1>
          <p>Two robot factories. An army of very dim war machines. One dead city’s worth of scrap.</p>
          <nav className="hero-actions" aria-label="Play">
            <div>
              <a className="button primary" href="#/lessons">
                Learn to play
              </a>
              New here? Five short lessons
            </div>
            <div>
              <button onClick={() => void quickStart('easy')}>Play the computer</button>You are Rust, against
              Easy
            </div>
            <div>
              <button onClick={() => void quickStart('human')}>Quick start</button>Two people, on turn 1 at
              once
            </div>
            <div>
              <a className="button" href="#/new">
                New game
              </a>
              Any scenario and opponent
            </div>
            <div>
              <a className="button" href="#/friend">
                Play a friend
              </a>
              Online, with one link
            </div>
          </nav>
        </div>
      </header>
      <main className="page-body">
        <UpdateOffer />
        <FaultBoundary>
          <Suspense>{seated && <OnlineGames />}</Suspense>
        </FaultBoundary>
        <OtherGames />
        <nav className="row" aria-label="More">
          <button onClick={() => openRule()}>
            <Icon name="book" /> Rules
          </button>
          <a className="button" href="#/editor">
            Scenario editor
          </a>
          <button onClick={() => setSettings(true)}>
            <Icon name="sliders" /> Settings
          </button>
        </nav>
        <FaultBoundary>
          <Suspense>
            <GameLibrary />
          </Suspense>
        </FaultBoundary>
      </main>
      <footer className="page-body muted small">
        <p>
          An unofficial fan work. <i>The Salvage Wars</i> is a fan variant of Robert Taylor’s <i>Rivets</i>{' '}
          (Metagaming, 1977), played on the map of Phillip Kosnett’s <i>Helltank</i> (Metagaming, 1981). Most
          of this map and many base numbers are our reconstruction, not the printed ones: the rules mark each,
          and owners can enter the originals in the editor. <i>BrikWars</i> is by Mike Rayhawk, after Eric
          O’Dell and R. Todd Ogrin. <a href="licences.txt">Third-party licences</a>
        </p>
      </footer>
      {settings && (
        <Dialog title="Settings" onClose={() => setSettings(false)}>
          <SettingsFields />
        </Dialog>
      )}
    </div>
  );
}
