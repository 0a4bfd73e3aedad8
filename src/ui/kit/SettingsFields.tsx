import type { ReactNode } from 'react';
import { useSettings } from '../../store/settings.ts';
import { Check, Choice } from './Choice.tsx';

export function SettingsFields(): ReactNode {
  const { theme, motion, camera, muted } = useSettings();
  return (
    <>
      <Choice
        label="Theme"
        value={theme}
        options={{ system: 'As the device', light: 'Light', dark: 'Dark' }}
        onChange={(value) => useSettings.setState({ theme: value })}
      />
      <Choice
        label="Motion"
        value={motion}
        options={{ system: 'As the device', full: 'Full', reduced: 'Reduced' }}
        onChange={(value) => useSettings.setState({ motion: value })}
      />
      <Check checked={camera} onChange={(value) => useSettings.setState({ camera: value })}>
        The camera follows moves and battles
      </Check>
      <Check checked={muted} onChange={(value) => useSettings.setState({ muted: value })}>
        Mute the sounds
      </Check>
    </>
  );
}
