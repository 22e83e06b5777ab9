// What wordglass/core/pages/hashes.py returns.

export interface Preset {
  name: string;
  size: number;
  base: number;
  via: boolean;
  note: string;
}

/** The buckets from `first` to `last`. Each bar is the number of words in `width` of them. */
export interface Picture {
  first: number;
  last: number;
  width: number;
  bars: number[];
}

type Figure = [found: number, random: number];

export interface Report {
  size: number;
  base: number;
  factors: number[]; // the size's primes
  shared: number[]; // those that also divide the base
  words: number;
  others: number; // the strings that are no words
  used: Figure;
  longest: Figure;
  comparisons: Figure;
  lengths: [low: number, end: number | null, ...buckets: Figure][];
  picture: Picture;
  closeUp: Picture;
  fullest: number; // the bucket with the longest chain
  chain: string[]; // its first words
}
