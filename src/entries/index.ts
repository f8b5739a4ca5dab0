export * from './tags/boxer-match.js';
export * from './tags/restaurant-table.js';
