import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useApp } from '../app-context.ts';
import { importFiles, useImporting } from './import-files.ts';
import './import.css';

/** Whether files are being dragged over the page. Those that are dropped on it are imported. */
function useDropping(): boolean {
  const app = useApp();
  const [depth, setDepth] = useState(0);
  // Before the first paint: a browser opens an unheard drop in place of the page.
  useLayoutEffect(() => {
    const listening = new AbortController();
    function on(name: 'dragenter' | 'dragover' | 'dragleave' | 'drop', run?: (files: File[]) => void): void {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        run?.([...event.dataTransfer.files]);
      };
      addEventListener(name, listener, { signal: listening.signal });
    }
    // Each element that the pointer crosses is entered before the last is left.
    on('dragenter', () => setDepth((entered) => entered + 1));
    on('dragleave', () => setDepth((entered) => Math.max(0, entered - 1)));
    on('dragover');
    on('drop', (files) => {
      setDepth(0);
      void importFiles(app, files);
    });
    return () => listening.abort();
  }, [app]);
  return depth > 0;
}

/** A file picker. While it is on screen, the whole page takes dropped files too. */
export function ImportButton(): ReactNode {
  const app = useApp();
  const picker = useRef<HTMLInputElement>(null);
  const dropping = useDropping();
  const importing = useImporting((imports) => imports > 0);
  return (
    <>
      <span className="muted" aria-live="polite">
        {importing && 'Importing…'}
      </span>
      <button onClick={() => picker.current?.click()}>Import a file</button>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Or the same file, once mended, could not be picked again.
          target.value = '';
          void importFiles(app, files);
        }}
      />
      {dropping && <p className="drop-zone dark">Drop a game, a backup or a file for the editor here</p>}
    </>
  );
}
