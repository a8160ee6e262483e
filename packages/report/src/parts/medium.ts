import { createContext } from 'react';
import { LiveChart } from './live-chart.tsx';
import { LiveTable } from './live-table.tsx';

/** The two parts that need a DOM. The HTML report puts its own in their place. */
export const Medium = createContext({ Chart: LiveChart, LongTable: LiveTable });
