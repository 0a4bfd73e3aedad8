import { Board } from '../../board/board.ts';

/** The page's one board. `BoardView` puts it on screen. */
export const board: Board = new Board();

/** What browser tests need in order to click the real canvas. Nothing here changes a game. */
type BoardProbe = Readonly<Pick<Board, 'pointOf' | 'pointOfPiece' | 'reveal' | 'frames' | 'renderer'>>;

declare global {
  interface Window {
    readonly salvageBoard: BoardProbe;
  }
}

const probe: BoardProbe = {
  pointOf(hex) {
    board.settle();
    return board.pointOf(hex);
  },
  pointOfPiece: (id) => board.pointOfPiece(id),
  reveal: (hex) => board.reveal(hex),
  get frames() {
    return board.frames;
  },
  get renderer() {
    return board.renderer;
  },
};

Object.defineProperty(window, 'salvageBoard', { value: Object.freeze(probe), configurable: true });
