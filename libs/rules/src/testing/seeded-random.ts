import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Dice that fall the same way for the same seed. */
export function seededRandom(seed: number) {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds begin alike.
  generator.jump();
  return (sides: number) => uniformInt(generator, 1, sides);
}
