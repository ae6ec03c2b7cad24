// FIPS 180-4. Browsers keep their own SHA-256 from pages served over plain HTTP, and a library's would add a tenth
// to every page.

function firstPrimes(count: number): number[] {
  const primes: number[] = [];
  for (let candidate = 2; primes.length < count; candidate++) {
    if (primes.every((prime) => candidate % prime)) primes.push(candidate);
  }
  return primes;
}

const fraction = (root: number): number => ((root % 1) * 2 ** 32) | 0;
const rotate = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits));

/** In hexadecimal. */
export function sha256(text: string): string {
  const message = new TextEncoder().encode(text);
  const padded = new Uint8Array(((message.length + 72) >> 6) << 6);
  padded.set(message);
  padded[message.length] = 0x80;
  const input = new DataView(padded.buffer);
  input.setUint32(padded.length - 4, message.length * 8);

  const roundConstants = firstPrimes(64).map((prime) => fraction(Math.cbrt(prime)));
  let hash = firstPrimes(8).map((prime) => fraction(Math.sqrt(prime)));
  for (let block = 0; block < padded.length; block += 64) {
    const schedule: number[] = [];
    const earlier = (by: number): number => schedule[schedule.length - by] ?? 0;
    let state = hash;
    roundConstants.forEach((constant, round) => {
      const [far, near] = [earlier(15), earlier(2)];
      const spread =
        (rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3)) + (rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10));
      const word = round < 16 ? input.getInt32(block + 4 * round) : (earlier(16) + earlier(7) + spread) | 0;
      schedule.push(word);
      const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = state;
      const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + constant + word;
      const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      state = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
    });
    hash = hash.map((word, place) => (word + (state[place] ?? 0)) | 0);
  }
  return hash.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
