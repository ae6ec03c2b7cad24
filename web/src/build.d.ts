/**
 * False in the small bundle that plain crosswords and arrowwords carry. Whatever only other kinds, keywords or locks
 * need is used behind it, so that the bundler leaves that out.
 */
declare const FULL_SOLVER: boolean;
