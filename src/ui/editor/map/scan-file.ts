import { quoted } from '../../../core/text.ts';
import { LIMITS, MEGABYTES } from '../../../files/limits.ts';
import { hexesOfMap } from '../../../hex/grid.ts';
import { boundsOf } from '../../../hex/layout.ts';
import { fitted } from '../../../store/editor/scan-placement.ts';
import type { ScenarioEditor } from '../../../store/editor/scenario-editor.ts';
import { mended, notify } from '../../../store/notices.ts';

const bitmaps = new WeakMap<Blob, Promise<ImageBitmap | null>>();

/** Null for what the browser cannot read as a picture. */
export function bitmapOf(image: Blob): Promise<ImageBitmap | null> {
  const bitmap = bitmaps.get(image) ?? createImageBitmap(image).catch(() => null);
  bitmaps.set(image, bitmap);
  return bitmap;
}

/** Lays a picture over the whole map. */
export async function fitScan(editor: ScenarioEditor, image: Blob): Promise<void> {
  const bitmap = await bitmapOf(image);
  if (!bitmap)
    return notify({
      tone: 'problem',
      topic: 'scan',
      text: 'This browser cannot read that file as a picture. Use a PNG, JPEG or WebP.',
    });
  mended('scan');
  editor.showOverlay('scan', true);
  editor.setScan({ image, ...fitted(bitmap, boundsOf(hexesOfMap(editor.value.map))) });
}

export async function chooseScan(editor: ScenarioEditor, file: File): Promise<void> {
  if (file.size > LIMITS.bytes)
    return notify({
      tone: 'problem',
      topic: 'scan',
      text: `A scan may be at most ${MEGABYTES}, and ${quoted(file.name)} is larger.`,
    });
  // The picture is copied, since a File can no longer be read once it is moved on the disk.
  await fitScan(editor, new Blob([await file.arrayBuffer()], { type: file.type }));
}
