import type { ReactNode } from 'react';
import { Dialog } from './Dialog.tsx';
import type { KeyRow } from './use-keys.ts';

interface Props {
  keys: readonly KeyRow[];
  onClose: () => void;
}

export function KeySheet({ keys: table, onClose }: Props): ReactNode {
  return (
    <Dialog title="Keys" size="large" onClose={onClose}>
      <table>
        <tbody>
          {table.map(({ keys, action }) => (
            <tr key={keys}>
              <th scope="row">
                <kbd>{keys}</kbd>
              </th>
              <td>{action}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
