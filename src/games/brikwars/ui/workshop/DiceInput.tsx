import type { InputHTMLAttributes, ReactNode } from 'react';
import { notify } from '../../../../store/notices.ts';
import { EntryInput } from '../../../../ui/editor/fields/inputs.tsx';
import { parseDice, printDice, type DiceText } from '../../rules/dice.ts';

interface Props extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> {
  readonly value: DiceText;
  readonly onChange: (dice: DiceText) => void;
}

function read(text: string): DiceText | undefined {
  const dice = parseDice(text);
  return dice.ok ? printDice(dice.value) : undefined;
}

/** Takes dice as people write them, and shows the usual form once the box is left. */
export function DiceInput({ value, ...rest }: Props): ReactNode {
  function refuse(text: string): void {
    const dice = parseDice(text);
    if (!dice.ok) notify({ tone: 'refusal', text: `${dice.error.message} This box still has ${value}.` });
  }
  return (
    <EntryInput
      {...rest}
      value={value}
      read={read}
      onEnter={refuse}
      spellCheck={false}
      autoCapitalize="off"
    />
  );
}
