import { LIMITS, MEGABYTES } from '../../../files/limits.ts';
import { gridOf } from '../../../hex/grid.ts';
import { boundsOf } from '../../../hex/layout.ts';
import { setScan, useEditor } from '../../../store/editor/editor.ts';
import { useHand } from '../../../store/editor/hand.ts';
import { fitted } from '../../../store/editor/scan-placement.ts';
import { notify } from '../../../store/notices.ts';

const bitmaps = new WeakMap<Blob, Promise<ImageBitmap | null>>();

/** Null for what the browser cannot read as a picture. */
export function bitmapOf(image: Blob): Promise<ImageBitmap | null> {
  const bitmap = bitmaps.get(image) ?? createImageBitmap(image).catch(() => null);
  bitmaps.set(image, bitmap);
  return bitmap;
}

/** Lays a picture over the whole map. */
export async function fitScan(image: Blob): Promise<void> {
  const { key } = useEditor.getState();
  const bitmap = await bitmapOf(image);
  const editor = useEditor.getState();
  if (editor.key !== key) return;
  if (!bitmap)
    return notify({
      tone: 'problem',
      text: 'This browser cannot read that file as a picture. Use a PNG, JPEG or WebP.',
    });
  const hexes = gridOf(editor.scenario.map).cells.map((cell) => cell.hex);
  useHand.setState({ showScan: true });
  setScan({ image, ...fitted(bitmap, boundsOf(hexes)) });
}

export async function chooseScan(file: File): Promise<void> {
  if (file.size > LIMITS.bytes)
    return notify({
      tone: 'problem',
      text: `A scan may be at most ${MEGABYTES}, and “${file.name}” is larger.`,
    });
  // A copy, since a File can no longer be read once it is moved on the disk.
  await fitScan(new Blob([await file.arrayBuffer()], { type: file.type }));
}
