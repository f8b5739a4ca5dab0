export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Prints a benchmark's figure. One that misses its target fails the run. */
export function report(
  label,
  value,
  { least = -Infinity, most = Infinity, unit = '', note = '' } = {},
) {
  const met = value >= least && value <= most;
  const targets = [least > -Infinity && `at least ${least}`, most < Infinity && `at most ${most}`];
  const aside = [note, ...targets].filter(Boolean).join('; ');
  const figure = value.toLocaleString('en', {
    maximumFractionDigits: Math.abs(value) < 10 ? 2 : Math.abs(value) < 1000 ? 1 : 0,
  });
  console.log(`${met ? ' ' : '✖'} ${label}: ${figure}${unit}${aside && ` (${aside})`}`);
  if (!met) process.exitCode = 1;
}
