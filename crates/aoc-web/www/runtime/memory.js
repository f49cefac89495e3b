// Stopping a JavaScript solver that asks for huge amounts of memory.
//
// A worker cannot see how much it uses, and to run out ends its whole process. But only the calls
// that make many items at once can get that far within the time limit, so those are counted.

/** No grid of a maze has so many, so a solver may make such grids as often as it likes. */
const MANY_ITEMS = 50_000;
const MAX_BYTES = 2 ** 30;
const BYTES_AN_ITEM = 8;

/** @param {() => void} onExcess It is called before the allocation that is too much. */
export function limitBulkAllocations(onExcess) {
  let bytes = 0;
  /**
   * @param {any} owner
   * @param {string} method
   * @param {(target: any, first: any) => number} countItems
   */
  const watch = (owner, method, countItems) => {
    const original = owner[method];
    owner[method] = function (/** @type {unknown[]} */ ...values) {
      const items = countItems(this, values[0]);
      if (items >= MANY_ITEMS) bytes += items * (this.BYTES_PER_ELEMENT ?? BYTES_AN_ITEM);
      if (bytes > MAX_BYTES) {
        onExcess();
        throw new RangeError("out of memory");
      }
      return original.apply(this, values);
    };
  };
  watch(Array, "from", (_, source) => source?.length);
  watch(Array.prototype, "fill", (array) => array.length);
  watch(Array.prototype, "concat", (array, other) => array.length + (other?.length ?? 0));
  watch(Object.getPrototypeOf(Uint8Array.prototype), "fill", (array) => array.length);
}
