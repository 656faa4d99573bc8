/** The screens in the order of the menu. */
import { DeliveriesScreen } from './deliveries.js';
import { DrawsScreen } from './draws.js';
import { LeadsScreen } from './leads.js';
import { LogScreen } from './log.js';
import { OverviewScreen } from './overview.js';
import { RankingScreen } from './ranking.js';
import type { Screen } from './screen.js';
import { StockScreen } from './stock.js';

export const SCREENS: { hash: string; label: string; Element: new () => Screen }[] = [
  { hash: '#overview', label: 'Overview', Element: OverviewScreen },
  { hash: '#stock', label: 'Stock', Element: StockScreen },
  { hash: '#ranking', label: 'Ranking', Element: RankingScreen },
  { hash: '#leads', label: 'Leads', Element: LeadsScreen },
  { hash: '#draws', label: 'Draws', Element: DrawsScreen },
  { hash: '#deliveries', label: 'Deliveries', Element: DeliveriesScreen },
  { hash: '#log', label: 'Log', Element: LogScreen },
];
