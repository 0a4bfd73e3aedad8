let asked = false;

/** Without this, a browser may clear what is stored when it runs short of space, or after some days away. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  globalThis.navigator?.storage?.persist?.().catch(() => false);
}

/** Whether the browser has promised to keep what is stored until the player clears it. */
export const isPersistent = async (): Promise<boolean> =>
  (await globalThis.navigator?.storage?.persisted?.().catch(() => false)) ?? false;

/** How long a deleted game or draft can be restored. */
export const RESTORE_DAYS = 30;

export const restorableUntil = (deletedAt: number): number => deletedAt + RESTORE_DAYS * 86_400_000;
