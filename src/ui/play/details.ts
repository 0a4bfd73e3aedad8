import type { Side } from '../../core/sides.ts';
import type { GameDetails } from '../../match/record.ts';
import { Session } from '../../store/session.ts';

export function changeDetails(
  session: Session,
  change: (details: GameDetails) => Partial<GameDetails>,
): void {
  void session.atHotseat((hotseat) => hotseat.setDetails(change));
}

export function setControl(session: Session, side: Side, control: string): void {
  changeDetails(session, ({ players }) => ({
    players: { ...players, [side]: { ...players[side], control } },
  }));
}
