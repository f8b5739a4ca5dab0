// Turns an icon made of several stroked shapes into one short path.
import { optimize } from 'svgo';

/** Points snap to this many steps a unit. At the size of a card's picture, a step is under a pixel. */
const STEPS = 2;

const oval = (x, y, rx, ry) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 0 0 ${2 * rx} 0a${rx} ${ry} 0 0 0 ${-2 * rx} 0`;

function rectangle({ x = 0, y = 0, width, height, ry = 0, rx = ry }) {
  const corner = (dx, dy) => (rx ? `a${rx} ${rx} 0 0 1 ${dx * rx} ${dy * rx}` : '');
  const [across, down] = [width - 2 * rx, height - 2 * rx];
  return `M${x + rx} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}
    h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

const OUTLINES = {
  svg: () => '',
  // A leading "m" counts from the origin, which it must still do once other shapes come before it.
  path: ({ d }) => `M0 0${d}`,
  line: ({ x1, y1, x2, y2 }) => `M${x1} ${y1} ${x2} ${y2}`,
  polyline: ({ points }) => `M${points}`,
  polygon: ({ points }) => `M${points}z`,
  circle: ({ cx, cy, r }) => oval(cx, cy, r, r),
  ellipse: ({ cx, cy, rx, ry }) => oval(cx, cy, rx, ry),
  rect: rectangle,
};

function outline(svg) {
  let path = '';
  const enter = ({ name, attributes }) => {
    const parsed = Object.entries(attributes).map(([key, text]) => [
      key,
      isNaN(text) ? text : +text,
    ]);
    path += OUTLINES[name](Object.fromEntries(parsed));
  };
  optimize(svg, { plugins: [{ name: 'outline', fn: () => ({ element: { enter } }) }] });
  return path;
}

function rescale(path, scale, floatPrecision) {
  // The round cap tells SVGO that a line of no length is a dot, and must stay.
  const svg = `<svg><path stroke="red" stroke-linecap="round" stroke-linejoin="round"
    transform="scale(${scale})" d="${path}"/></svg>`;
  const params = { floatPrecision, noSpaceAfterFlags: true, smartArcRounding: false };
  return optimize(svg, { plugins: [{ name: 'convertPathData', params }] }).data.match(
    / d="(.*?)"/,
  )[1];
}

/** SVGO rounds to decimal places alone, so the icon is rounded while it is enlarged. */
export const iconPath = (svg) => rescale(rescale(outline(svg), STEPS, 0), 1 / STEPS, 1);
