import { writeFileSync } from 'node:fs';
import { RULES_MARKDOWN } from './rules-markdown.ts';

writeFileSync(new URL('../docs/rules.md', import.meta.url), RULES_MARKDOWN);
