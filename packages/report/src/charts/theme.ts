import type { PlotOptions } from '@observablehq/plot';

/** After Okabe and Ito, so that the colours differ for colour-blind readers too. */
export const colours = {
  blue: 'var(--accent, #0072b2)',
  green: '#009e73',
  orange: '#d55e00',
  pink: '#cc79a7',
  amber: '#e69f00',
  sky: '#56b4e9',
  grey: '#7b848f',
};

export const frame = { width: 860, style: { fontSize: '12px' } } satisfies PlotOptions;

export const difficultyAxis = { label: 'Difficulty, logits', grid: true, nice: true };

/** A label that fits its margin. */
export function shortened(text: string, length: number): string {
  const characters = [...text.replace(/\s+/g, ' ')];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : characters.join('');
}

/** Thousands of dots need to be smaller and fainter. */
export const dotsFor = (count: number) =>
  count > 500 ? { r: 1.5, fillOpacity: 0.3 } : { r: 3, fillOpacity: 0.7 };

/** The chart in less room than it was designed for. Its text keeps its size, so the rows' labels are cut shorter. */
export function narrowed(chart: PlotOptions, room: number): PlotOptions {
  const { width = frame.width, height, marginLeft = 0, y } = chart;
  if (room >= width) return chart;
  const margin = 0.48 * room;
  if (marginLeft <= margin) return { ...chart, width: room, height: height === width ? room : height };
  const labelOf = typeof y?.tickFormat === 'function' ? y.tickFormat : String;
  const tickFormat = (value: unknown, index: number) => shortened(labelOf(value, index), margin / 7.5);
  return { ...chart, width: room, marginLeft: margin, y: { ...y, tickFormat } };
}
