import { useState, type ReactNode } from 'react';
import { playerText } from '../../core/sides.ts';
import { sendTurn, withRecord } from './export-game.ts';
import { useSession, useSnapshot } from './session-context.ts';

/** Play by file, for two people. It shows nothing of either seat. */
export function SendTurn(): ReactNode {
  const session = useSession();
  const { details, status, seats } = useSnapshot();
  const [file, setFile] = useState<string | null>(null);
  if (!session.savedAs || seats.length < 2) return null;
  const friend = status.toAct
    ? playerText(status.toAct, details.players[status.toAct].name)
    : 'the other player';
  return (
    <div className="send-turn">
      <button
        onClick={() => withRecord(session, (record) => setFile(sendTurn(session.game.rules, record, status)))}
      >
        Send the turn
      </button>
      <p className="muted small" role="status">
        {file ? (
          <>
            Saved as <b>{file}</b>. Send it to <bdi>{friend}</bdi> as an attachment.
            {status.toAct && ' When the reply comes, import it on the home screen, and this game goes on.'}
          </>
        ) : (
          <>
            Is <bdi>{friend}</bdi> somewhere else? This saves the game as a file to send. It holds both sides’
            secrets, so it suits friends who trust each other.
          </>
        )}
      </p>
    </div>
  );
}
