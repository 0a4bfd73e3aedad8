import type { ClipboardEvent } from 'react';
import { grouped } from '../../../files/limits.ts';
import { notify } from '../../../store/notices.ts';

/** A browser cuts pasted text to a box's `maxLength`, and says nothing. */
export function tellIfCut({
  currentTarget: box,
  clipboardData,
}: ClipboardEvent<HTMLInputElement | HTMLTextAreaElement>): void {
  const kept = box.value.length - ((box.selectionEnd ?? 0) - (box.selectionStart ?? 0));
  const pasted = clipboardData.getData('text').replaceAll('\r\n', '\n');
  if (box.maxLength >= 0 && kept + pasted.length > box.maxLength)
    notify({
      tone: 'refusal',
      text: `This box holds ${grouped(box.maxLength)} characters, so the end of what you pasted was left out.`,
    });
}
