import { whenFontArrives } from './fonts.ts';
import { bestRenderer, startRenderer, type RendererName } from './renderer.ts';
import { Stage } from './stage.ts';

/** How long a lost WebGL context has to come back before the canvas renderer takes over. */
const RESTORE_MS = 1500;

/** The page's one canvas: started on first use, moved from host to host, and replaced only if WebGL dies. */
export class Display {
  stage: Stage | null = null;
  host: HTMLElement | null = null;
  #started = false;
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  moveTo(host: HTMLElement | null): void {
    this.host = host;
    const canvas = this.stage?.renderer.canvas;
    if (!host) {
      canvas?.remove();
      this.stage?.clear();
    } else if (canvas) {
      host.append(canvas);
      this.#redraw();
    } else if (!this.#started) {
      this.#started = true;
      whenFontArrives(() => this.#repaint());
      this.#watchPixelRatio();
      void this.#start(bestRenderer());
    }
  }

  #repaint(): void {
    this.stage?.clear();
    this.#redraw();
  }

  /** It changes with no resize when the window is dragged to another screen. */
  #watchPixelRatio(): void {
    const changed = (): void => {
      this.#redraw();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
  }

  async #start(name: RendererName): Promise<void> {
    const renderer = await startRenderer(name);
    const old = this.stage;
    old?.clear();
    old?.renderer.canvas.remove();
    old?.renderer.destroy();
    this.stage = new Stage(renderer);
    let giveUp = 0;
    renderer.canvas.addEventListener('webglcontextlost', () => {
      if (this.stage?.renderer !== renderer) return;
      giveUp = window.setTimeout(() => void this.#start('canvas'), RESTORE_MS);
    });
    renderer.canvas.addEventListener('webglcontextrestored', () => {
      clearTimeout(giveUp);
      this.#repaint();
    });
    this.moveTo(this.host);
  }
}
