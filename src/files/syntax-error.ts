import { printParseErrorCode, type ParseErrorCode } from 'jsonc-parser';
import { wrapAdvice } from './advice.ts';
import { quote } from './read-failure.ts';

const CAUSES: Readonly<Partial<Record<ReturnType<typeof printParseErrorCode>, string>>> = {
  InvalidNumberFormat: 'This number cannot be read.',
  UnexpectedEndOfNumber: 'This number is unfinished.',
  PropertyNameExpected: 'A key in double quotes should come here.',
  ValueExpected: 'A value should come here.',
  ColonExpected: 'A colon is missing before this.',
  CommaExpected: 'A comma or a closing bracket is missing before this.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'The file goes on after its last closing bracket.',
  UnexpectedEndOfComment: 'This comment is never closed.',
  UnexpectedEndOfString: 'This text has no closing quote on its line. Write a line break as \\n.',
  InvalidUnicode: 'This text holds a \\u without four hexadecimal digits.',
  InvalidEscapeCharacter: 'This text holds a lone backslash. Write it as \\\\.',
  InvalidCharacter: 'This text holds a tab or another control character. Write a tab as \\t.',
};

function causeOf(text: string, code: ParseErrorCode, offset: number, length: number): string {
  const token = text.slice(offset, offset + length);
  if (/^\d/.test(token) && text[offset - 1] === '0')
    return 'A number cannot start with 0. Write a hex as "0412" or 412.';
  if (/^['‘’“”„]/.test(token)) return 'Text and keys go in straight double quotes, like "this".';
  return (
    CAUSES[printParseErrorCode(code)] ??
    `${quote(token)} cannot stand here. Text and keys go in double quotes.`
  );
}

/** What is wrong at the place where the parser stopped, and how to mend it. */
export function syntaxCause(text: string, code: ParseErrorCode, offset: number, length: number): string {
  const isLast =
    offset + length >= text.trimEnd().length && !/^[\]}]$/.test(text.slice(offset, offset + length));
  if (isLast && printParseErrorCode(code) !== 'EndOfFileExpected')
    return 'The file ends too soon: it has been cut short, or lacks a closing bracket.';
  return causeOf(text, code, offset, length) + wrapAdvice(text, offset, length);
}
