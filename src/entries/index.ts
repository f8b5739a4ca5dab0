export * from './tags/boxer-match.js';
