import type { ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';

interface Props {
  keys: readonly (readonly [keys: string, action: string])[];
  onClose: () => void;
}

export function KeySheet({ keys, onClose }: Props): ReactNode {
  return (
    <Dialog title="Keys" size="large" onClose={onClose}>
      <table>
        <tbody>
          {keys.map(([key, action]) => (
            <tr key={key}>
              <th scope="row">
                <kbd>{key}</kbd>
              </th>
              <td>{action}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
