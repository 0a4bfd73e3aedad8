import { describe, expect, it, vi } from 'vitest';
import { STANDARD_SCENARIOS } from '../../src/index.ts';
import { WorkerHandle } from '../../src/store/worker-handle.ts';

/** A worker that never answers. */
function silentWorker() {
  const worker = Object.assign(new EventTarget(), { postMessage: vi.fn(), terminate: vi.fn() });
  return { worker, handle: new WorkerHandle(worker as unknown as Worker) };
}

const ask = (handle: WorkerHandle) => handle.call(STANDARD_SCENARIOS.basic, (api) => api.hint({}, 1));

describe('a worker', () => {
  it('is released once when stopped, so that nothing keeps its scenario', () => {
    const { worker, handle } = silentWorker();
    handle.stop();
    handle.stop();
    expect(worker.postMessage.mock.calls.map(([message]) => message.type)).toEqual(['RELEASE']);
    expect(worker.terminate).toHaveBeenCalled();
  });

  it('gives no answer to an open call or a later one, once stopped', async () => {
    const { handle } = silentWorker();
    const open = ask(handle);
    handle.stop();
    expect([await open, await ask(handle)]).toEqual([null, null]);
  });

  it('fails an open call if it cannot be loaded', async () => {
    const { worker, handle } = silentWorker();
    const open = ask(handle);
    worker.dispatchEvent(new Event('error'));
    await expect(open).rejects.toThrow('The computer player could not be loaded.');
  });
});
