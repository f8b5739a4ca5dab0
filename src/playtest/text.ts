import { outline, type Section } from './outline.js';
import type { Report } from './report.js';

/** A card's name must not be able to steer the terminal. */
const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

const wrap = (text: string): string =>
  printable(text)
    .replace(/(.{1,96})(?: |$)/g, '$1\n')
    .trimEnd();

function table({ head, rows }: Section): string[] {
  const body = rows.map((row) =>
    row.map(({ text, aside }) => (aside ? `${text} (${aside})` : text)),
  );
  const lines = [head, ...body].map((line) => line.map(printable));
  const widths = head.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  return lines.map((line) =>
    `  ${line.map((text, column) => text.padEnd(widths[column])).join('  ')}`.trimEnd(),
  );
}

export function toText(report: Report, title: string): string {
  const { summary, warnings, sections } = outline(report);
  const blocks = [
    [`Playtest of ${title}`, ...summary.map(wrap)],
    warnings.map((warning) => wrap(`Warning: ${warning}`)),
    ...sections.map((section) => [
      section.title,
      ...(section.note ? [wrap(section.note)] : []),
      ...table(section),
    ]),
  ].filter((lines) => lines.length);
  return `${blocks.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
