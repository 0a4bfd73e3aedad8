export const PANEL_TABS = {
  units: 'Units',
  factory: 'Factory',
  salvage: 'Salvage',
  programs: 'Programs',
  log: 'Log',
} as const;

export type Tab = keyof typeof PANEL_TABS;
