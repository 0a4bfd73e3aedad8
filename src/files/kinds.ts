export const FILE_KINDS = ['game', 'scenario', 'map', 'ruleset'] as const;
export type FileKind = (typeof FILE_KINDS)[number];

/** What a file of this kind has as its `format`. */
export const formatOf = <K extends FileKind>(kind: K): `salvage-wars/${K}` => `salvage-wars/${kind}`;
