import { type PlotOptions, plot } from '@observablehq/plot';

/** To a screen reader a chart is one picture with a name: the tables hold its numbers. */
export function draw(chart: PlotOptions): Element {
  const drawn = plot(chart);
  const svg = drawn.querySelector('svg[aria-label]') ?? drawn;
  svg.setAttribute('role', 'img');
  for (const group of svg.querySelectorAll('g[aria-label]')) group.removeAttribute('aria-label');
  return drawn;
}
