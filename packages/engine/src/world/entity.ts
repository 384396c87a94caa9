/**
 * An entity: a positive whole number at run time. The enum exists only in the types, where it lets
 * `column[entity]` read as a value rather than `value | undefined` under `noUncheckedIndexedAccess`.
 */
export declare enum Entity {
  First = 1,
  Later = 2,
}
