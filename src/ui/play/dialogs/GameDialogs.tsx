import { use, useEffect, type ReactNode } from 'react';
import { enemyOf, playerText, SIDE_NAMES } from '../../../core/sides.ts';
import { bringNowForward } from '../../../games/salvage-wars/ui/play/now/bring-forward.ts';
import { useScope } from '../../../games/salvage-wars/ui/play/scope.ts';
import { GAME_KEYS } from '../../../games/salvage-wars/ui/play/use-game-keys.ts';
import { Legend } from '../../../games/salvage-wars/ui/table/Legend.tsx';
import { updateGame } from '../../../store/game/game.ts';
import { giveOrders } from '../../../store/game/orders.ts';
import { needsHandOver } from '../../../store/game/privacy.ts';
import { useTheme } from '../../appearance.ts';
import { Confirm, Dialog } from '../../kit/Dialog.tsx';
import { KeySheet } from '../../kit/KeySheet.tsx';
import { CoachingContext } from '../coaching.ts';
import { staged } from '../use-staging.ts';
import { GameMenu } from './GameMenu.tsx';
import { closeDialog, showDialog, useOpenDialog } from './open-dialog.ts';
import { ResultDialog } from './ResultDialog.tsx';

function HandOver(): ReactNode {
  const { game, view } = useScope();
  const { side, phase } = view;
  const name = (who: typeof side): string => playerText(who, game.record.players[who].name);
  const ready = (
    <>
      <a className="button quiet" href="#/">
        Home
      </a>
      <button
        className="primary"
        data-autofocus
        onClick={() => {
          updateGame({ seat: side });
          bringNowForward();
        }}
      >
        Ready
      </button>
    </>
  );
  return (
    <Dialog title={`Over to ${name(side)}`} size="cover" actions={ready}>
      <p>
        {name(enemyOf(side))}, please look away:{' '}
        {phase === 'purchase' ? 'the purchase is secret' : 'the next screen shows secret programs'}.
      </p>
    </Dialog>
  );
}

export function GameDialogs(): ReactNode {
  const { game, view } = useScope();
  const { open } = useOpenDialog();
  const theme = useTheme();
  const coaching = use(CoachingContext);
  const over = view.outcome !== null;
  useEffect(() => {
    let wanted = true;
    // The last blow is seen before the result covers it.
    if (over) void staged().then(() => wanted && showDialog('result'));
    return () => {
      wanted = false;
      closeDialog();
    };
  }, [over]);
  if (needsHandOver(game)) return <HandOver key={view.side} />;
  if (open && coaching?.dialogs[open]) return coaching.dialogs[open];
  switch (open) {
    case 'menu':
      return <GameMenu />;
    case 'keys':
      return <KeySheet keys={GAME_KEYS} onClose={closeDialog} />;
    case 'result':
      return view.outcome && <ResultDialog game={game} outcome={view.outcome} />;
    case 'legend':
      return (
        <Dialog title="Legend" size="large" onClose={closeDialog}>
          <Legend ruleset={view.scenario.ruleset} theme={theme} />
        </Dialog>
      );
    case 'concede':
      return (
        <Confirm
          title={`Concede for ${SIDE_NAMES[view.side]}?`}
          confirm="Concede"
          onConfirm={() => void giveOrders([{ type: 'concede' }])}
          onClose={closeDialog}
        >
          <p>{SIDE_NAMES[enemyOf(view.side)]} wins at once. This cannot be undone.</p>
        </Confirm>
      );
    case 'edit':
      return (
        <Confirm
          title="Make a scenario of this moment?"
          confirm="Open the editor"
          onConfirm={() =>
            void import('../../editor/import.ts').then(({ editMoment }) => editMoment(game.moment.state))
          }
          onClose={closeDialog}
        >
          <p>The editor shows both sides’ secret programs. This game stays as it is.</p>
        </Confirm>
      );
    case null:
      return null;
  }
}
