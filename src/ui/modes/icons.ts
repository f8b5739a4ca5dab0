export const BACK = 'M6 5v14M19 5l-9 7 9 7z';
export const ON = 'M18 5v14M5 5l9 7-9 7z';
export const PLAY = 'm7 4 13 8-13 8z';
export const PAUSE = 'M8 5v14m8-14v14';
