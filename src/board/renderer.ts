import 'pixi.js/unsafe-eval';
import { CanvasRenderer, Ticker, WebGLRenderer } from 'pixi.js';

export type RendererName = 'webgl' | 'canvas';
export type Renderer = WebGLRenderer | CanvasRenderer;

/** WebGL without a graphics card pans several times slower than a plain canvas. */
function hasFastWebGl(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info ? info.UNMASKED_RENDERER_WEBGL : gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(name);
}

/** `?renderer=webgl` or `?renderer=canvas` in the address overrides the choice. */
export function bestRenderer(): RendererName {
  const asked = new URLSearchParams(location.search).get('renderer');
  if (asked === 'webgl' || asked === 'canvas') return asked;
  return hasFastWebGl() ? 'webgl' : 'canvas';
}

/** Falls back on the canvas renderer when WebGL will not start. */
export async function startRenderer(name: RendererName): Promise<Renderer> {
  // Pixi's own clock would wake the page sixty times a second.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  const renderer = name === 'webgl' ? new WebGLRenderer() : new CanvasRenderer();
  try {
    await renderer.init({ backgroundAlpha: 0, skipExtensionImports: true, gcActive: false });
    return renderer;
  } catch (error) {
    if (name === 'canvas') throw error;
    return startRenderer('canvas');
  }
}
