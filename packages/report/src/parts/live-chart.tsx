import type { PlotOptions } from '@observablehq/plot';
import { useEffect, useRef } from 'react';
import { narrowed } from '../charts/theme.ts';
import { draw } from './draw.ts';

/** Drawn at the width that it has, each chart in a task of its own, so that text and tables come first. */
export function LiveChart({ chart }: { chart: PlotOptions }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    let [timer, drawnAt] = [0, 0];
    function redraw(width: number) {
      box.current?.replaceChildren(draw(narrowed(chart, width)));
      box.current?.style.removeProperty('min-height');
    }
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const { width } = contentRect;
      if (width === drawnAt || width === 0) return;
      clearTimeout(timer);
      timer = setTimeout(redraw, drawnAt && 100, width);
      drawnAt = width;
    });
    if (box.current) observer.observe(box.current);
    return () => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, [chart]);
  return <div ref={box} className="chart" style={{ width: chart.width, minHeight: chart.height }} />;
}
