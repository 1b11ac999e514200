// Go's linker cuts a program's data at every run of eight zeros, into some 40,000 segments. Their
// addresses compress far worse than the zeros that they spare, so the build joins them again.
//
// This takes 120 kB off the gzipped page.wasm, and costs no processor time. At the 9 Mbit/s of `make bench-page` that
// is 107 ms: 7% of the wait until a first visit is playable, and over 5% of the wait for the computer's reply.
// The price is paid on a host that does not compress .wasm, where the file is 15% larger.

const HEADER_BYTES = 8;
const DATA_SECTION = 11;
const I32_CONST = 0x41;
const END = 0x0b;
/** A longer run of zeros is still left out, for hosts that don't compress. */
const LONGEST_GAP = 32;

class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** @returns {number} */
  byte() {
    this.at++;
    return this.bytes[this.at - 1];
  }

  /** Reads LEB128. Addresses are signed, but never negative. @returns {number} */
  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Reads a length, and so many bytes. @returns {Buffer} */
  vector() {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  /** @param {number} byte @returns {void} */
  expect(byte) {
    if (this.byte() !== byte) throw new Error("a data segment is not of the form that Go writes");
  }
}

/** LEB128 that reads the same as signed or unsigned. @param {number} value @returns {number[]} */
function encode(value) {
  return value < 64 ? [value] : [(value & 127) | 128, ...encode(value >> 7)];
}

/** @param {Buffer} section @returns {Buffer} */
function joinData(section) {
  const reader = new Reader(section);
  const runs = [];
  for (let left = reader.number(); left > 0; left--) {
    reader.expect(0);
    reader.expect(I32_CONST);
    const start = reader.number();
    reader.expect(END);
    const bytes = reader.vector();
    const run = runs.at(-1);
    const gap = run ? start - run.end : -1;
    if (gap >= 0 && gap <= LONGEST_GAP) run.parts.push(Buffer.alloc(gap), bytes);
    else runs.push({ start, parts: [bytes] });
    runs.at(-1).end = start + bytes.length;
  }
  const segments = runs.map(({ start, end, parts }) =>
    Buffer.concat([Buffer.from([0, I32_CONST, ...encode(start), END, ...encode(end - start)]), ...parts]),
  );
  return Buffer.concat([Buffer.from(encode(runs.length)), ...segments]);
}

/**
 * @param {Buffer} program as Go linked it
 * @returns {Buffer} one that starts with the same memory, and is smaller when compressed
 */
export function joinSegments(program) {
  const reader = new Reader(program);
  const parts = [program.subarray(0, HEADER_BYTES)];
  reader.at = HEADER_BYTES;
  while (reader.at < program.length) {
    const id = reader.byte();
    const section = id === DATA_SECTION ? joinData(reader.vector()) : reader.vector();
    parts.push(Buffer.from([id, ...encode(section.length)]), section);
  }
  return Buffer.concat(parts);
}
