import { create } from 'zustand';

export type GameDialog = 'menu' | 'legend' | 'keys' | 'result' | 'concede' | 'edit';

export const useOpenDialog = create<{ open: GameDialog | null }>()(() => ({ open: null }));

export const showDialog = (open: GameDialog): void => useOpenDialog.setState({ open });

export const closeDialog = (): void => useOpenDialog.setState({ open: null });
