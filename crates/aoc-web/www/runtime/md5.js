// MD5, by RFC 1321. Browsers offer every common hash but this one.

const SINES = Int32Array.from({ length: 64 }, (_, step) => Math.abs(Math.sin(step + 1)) * 2 ** 32);
const SHIFTS = [7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21];
const words = new Int32Array(16);

/**
 * @param {ArrayLike<number>} bytes
 * @returns {number[]} The sixteen bytes of their hash.
 */
export function md5(bytes) {
  const state = [0x67452301, 0xefcdab89 | 0, 0x98badcfe | 0, 0x10325476];
  const { length } = bytes;
  // After the message come a single 1 bit, and at the end of a block its length in bits.
  for (let start = 0; start < length + 9; start += 64) {
    words.fill(0);
    const count = Math.min(64, length + 1 - start);
    for (let at = 0; at < count; at++) {
      words[at >> 2] |= (start + at < length ? bytes[start + at] : 0x80) << (8 * at);
    }
    if (start + 64 >= length + 9) words[14] = 8 * length;
    compress(state);
  }
  const hash = [];
  for (let at = 0; at < 16; at++) hash.push((state[at >> 2] >>> (8 * at)) & 0xff);
  return hash;
}

/** @param {number[]} state It takes in the block in `words`. */
function compress(state) {
  let [a, b, c, d] = state;
  for (let step = 0; step < 64; step++) {
    let mixed;
    if (step < 16) mixed = ((b & c) | (~b & d)) + words[step];
    else if (step < 32) mixed = ((d & b) | (~d & c)) + words[(5 * step + 1) & 15];
    else if (step < 48) mixed = (b ^ c ^ d) + words[(3 * step + 5) & 15];
    else mixed = (c ^ (b | ~d)) + words[(7 * step) & 15];
    const sum = (a + mixed + SINES[step]) | 0;
    const shift = SHIFTS[((step >> 4) << 2) | (step & 3)];
    a = d;
    d = c;
    c = b;
    b = (b + ((sum << shift) | (sum >>> (32 - shift)))) | 0;
  }
  state[0] = (state[0] + a) | 0;
  state[1] = (state[1] + b) | 0;
  state[2] = (state[2] + c) | 0;
  state[3] = (state[3] + d) | 0;
}
