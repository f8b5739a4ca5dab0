/*!
`npm run generate` writes this file from the icons of Lucide (https://lucide.dev).

ISC License

Copyright (c) 2026 Lucide Icons and Contributors

Permission to use, copy, modify, and/or distribute this software for any
purpose with or without fee is hereby granted, provided that the above
copyright notice and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES
WITH REGARD TO THIS SOFTWARE INCLUDING ALL IMPLIED WARRANTIES OF
MERCHANTABILITY AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR
ANY SPECIAL, DIRECT, INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES
WHATSOEVER RESULTING FROM LOSS OF USE, DATA OR PROFITS, WHETHER IN AN
ACTION OF CONTRACT, NEGLIGENCE OR OTHER TORTIOUS ACTION, ARISING OUT OF
OR IN CONNECTION WITH THE USE OR PERFORMANCE OF THIS SOFTWARE.

---

The following Lucide icons are derived from the Feather project:

airplay, alert-circle, alert-octagon, alert-triangle, aperture, arrow-down-circle, arrow-down-left, arrow-down-right, arrow-down, arrow-left-circle, arrow-left, arrow-right-circle, arrow-right, arrow-up-circle, arrow-up-left, arrow-up-right, arrow-up, at-sign, calendar, cast, check, chevron-down, chevron-left, chevron-right, chevron-up, chevrons-down, chevrons-left, chevrons-right, chevrons-up, circle, clipboard, clock, code, columns, command, compass, corner-down-left, corner-down-right, corner-left-down, corner-left-up, corner-right-down, corner-right-up, corner-up-left, corner-up-right, crosshair, database, divide-circle, divide-square, dollar-sign, download, external-link, feather, frown, hash, headphones, help-circle, info, italic, key, layout, life-buoy, link-2, link, loader, lock, log-in, log-out, maximize, meh, minimize, minimize-2, minus-circle, minus-square, minus, monitor, moon, more-horizontal, more-vertical, move, music, navigation-2, navigation, octagon, pause-circle, percent, plus-circle, plus-square, plus, power, radio, rss, search, server, share, shopping-bag, sidebar, smartphone, smile, square, table-2, tablet, target, terminal, trash-2, trash, triangle, tv, type, upload, x-circle, x-octagon, x-square, x, zoom-in, zoom-out

The MIT License (MIT) (for the icons listed above)

Copyright (c) 2013-present Cole Bemis

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/

/** Path data on a 24-unit grid, by name. Draw it unfilled, with a round stroke 2 units wide. */
export const pictures: Record<string, string> = {
  employee:
    'M10 11v5m4-5v5m-8-3.5-.5-1a4 4 0 012-7.5L9 3.5a4 4 0 016 0l1.5.5a4 4 0 012 7.5l-.5 1V19a2 2 0 01-2 2H8a2 2 0 01-2-2zM6 16h12',
  customer: 'M7 8a5 5 0 0010 0A5 5 0 007 8m13 13a8 8 0 00-16 0',
  facility:
    'M14.5 6.5v1l2 2h1L21 6l1 .5a6 6 0 01-8.5 7l-8 8a2.1 2.1 0 01-3-3l8-8a6 6 0 017-8.5l.5 1z',
  product: 'm3 20-1-1v-1a2 2 0 012-2h16a2 2 0 012 2v1l-1 1Zm17-4a8 8 0 10-16 0m8-12v4m-2-4h4',
  advertising:
    'M11 6a13 13 0 008.5-3A1 1 0 0121 4v12a1 1 0 01-1.5 1 13 13 0 00-8.5-3H5a2 2 0 01-2-2V8a2 2 0 012-2zm-5 8a12 12 0 002.5 7 2 2 0 003-2L10 14M8 6v8',
  attack: 'm11 19-6-6m0 8-2-2m5-3-4 4m5.5-2.5 11-11L21 5V3h-2l-1.5.5-11 11',
  defense: 'M20 13q-.5 7-7.5 9h-1Q5 20 4 13V6l1-1q3.5 0 6-2.5a1 1 0 012 0Q15.5 5 19 5l1 1z',
  apple:
    'M12 6.5V3l1-1m5 19a15 15 0 004-10 6 6 0 00-10-4.5A6 6 0 002 11a15 15 0 004 10 3 3 0 003.5.5 5.5 5.5 0 015 0A3 3 0 0018 21',
  armchair:
    'M19 9V6a2 2 0 00-2-2H7a2 2 0 00-2 2v3m-2 7a2 2 0 002 2h14a2 2 0 002-2v-5a2 2 0 00-4 0v1.5l-.5.5h-9l-.5-.5V11a2 2 0 00-4 0zm2 2v2m14-2v2',
  award:
    'm15.5 13 1.5 8.5a.6.6 0 01-1 .5l-3.5-3h-1L8 22a.6.6 0 01-1-.5L8.5 13M6 8a6 6 0 0012 0A6 6 0 006 8',
  baby: 'm10 16 2 .5 2-.5m1-4zm4.5-5 1.5 3a2 2 0 010 4 9 9 0 01-18 0 2 2 0 010-4 9 9 0 019-7q3.5 0 3.5 2.5 0 3-2 2.5Q12 8 12 7m-3 5z',
  bell: 'M10.5 21a2 2 0 003 0m-10-5.5L4 17h16l.5-1.5Q18.5 14 18 8A6 6 0 006 8q-.5 6-2.5 7.5',
  'book-open':
    'M12 5v16m8-2a2 2 0 002-2V5a2 2 0 00-2-2h-4a5 5 0 00-4 2 5 5 0 00-4-2H4a2 2 0 00-2 2v12a2 2 0 002 2h4a5 5 0 014 2 5 5 0 014-2z',
  briefcase:
    'M16 20V4a2 2 0 00-2-2h-4a2 2 0 00-2 2v16M4 6h16a2 2 0 012 2v10a2 2 0 01-2 2H4a2 2 0 01-2-2V8a2 2 0 012-2',
  bus: 'M8 6v6m7-6v6M2 12h19.5M18 18h3l1-3v-2l-1.5-5q-1-1.5-2.5-2H4a2 2 0 00-2 2v10h3m0 0a2 2 0 004 0 2 2 0 00-4 0m4 0h5m0 0a2 2 0 004 0 2 2 0 00-4 0',
  calendar: 'M8 2v3m8-3v3M5 3h14a2 2 0 012 2v14a2 2 0 01-2 2H5a2 2 0 01-2-2V5a2 2 0 012-2M3 9h18',
  camera:
    'm14 4 2 1v1l2 1h2a2 2 0 012 2v9a2 2 0 01-2 2H4a2 2 0 01-2-2V9a2 2 0 012-2h2l2-1V5l2-1zm-5 9a3 3 0 006 0 3 3 0 00-6 0',
  'chef-hat':
    'M10 11v5m4-5v5m-8-3.5-.5-1a4 4 0 012-7.5L9 3.5a4 4 0 016 0l1.5.5a4 4 0 012 7.5l-.5 1V19a2 2 0 01-2 2H8a2 2 0 01-2-2zM6 16h12',
  clock: 'M2 12a10 10 0 0020 0 10 10 0 00-20 0m10-6v6l4 2',
  cloud: 'M17.5 19H9a7 7 0 116.5-9h2a4.5 4.5 0 110 9',
  coffee: 'M10 2v2m4-2v2m2 4 1 1v8a4 4 0 01-4 4H7a4 4 0 01-4-4V9l1-1h14a4 4 0 110 8h-1M6 2v2',
  copy: 'M10 8h10a2 2 0 012 2v10a2 2 0 01-2 2H10a2 2 0 01-2-2V10a2 2 0 012-2m-6 8q-1.5 0-2-2V4q.5-1.5 2-2h10q2 .5 2 2',
  crown:
    'M11.5 3.5a.5.5 0 011 0l3 5.5H17l4-3.5a.6.6 0 011 .5l-3 10.5-1 .5H6l-1-.5L2 6a.6.6 0 011-.5L7 9h1.5zM5 21h14',
  'cup-soda':
    'm6 8 2 12.5 2 1.5h4.5l2-1.5L18 8M5 8h14M7 15a6.5 6.5 0 015 0 6.5 6.5 0 005 0m-5-7 1-6h2',
  divide: 'M11 6a1 1 0 002 0 1 1 0 00-2 0m-6 6h14m-8 6a1 1 0 002 0 1 1 0 00-2 0',
  droplet: 'M12 22a7 7 0 007-7q0-3-3-5.5-4-3-4-6.5-1 4-4 6.5-3.5 3-3 5.5a7 7 0 007 7',
  drumstick:
    'M15.5 15.5a6 8 45 116-6 3.5 4.5 45 00-6 6m-7-3-3 3A2.5 2.5 0 104 20a2.5 2.5 0 104.5-1.5l3-3',
  egg: 'M12 2C8 2 4 8 4 14a8 8 0 0016 0c0-6-4-12-8-12',
  flag: 'M4 22V4l.5-1L8 2c3 0 5 2 7.5 2q2 0 3-1A1 1 0 0120 4v10l-.5 1-3.5 1c-3 0-5-2-8-2l-4 1.5',
  flame: 'M12 3q1 4 4 6.5t3 5.5a7 7 0 01-14 0l1-3a2.5 2.5 0 005 0q-.5-2.5-1.5-5 0-2 2.5-4',
  fuel: 'M14 13h2a2 2 0 012 2v2a2 2 0 004 0v-7l-.5-1.5L18 5m-4 16V5a2 2 0 00-2-2H5a2 2 0 00-2 2v16m-1 0h13M3 9h11',
  ghost:
    'M15 10v1m-7.5 9.5a1.5 1.5 0 012.5 0l1 1h2l1-1a1.5 1.5 0 012.5 0l1 1a1.5 1.5 0 002.5-1V10a8 8 0 00-16 0v10.5a1.5 1.5 0 002.5 1zM9 10v1',
  'glass-water': 'm5 4 1-1h12l1 1-2 16a2 2 0 01-2 2H9a2 2 0 01-2-2zm1 8a5 5 0 016 0 5 5 0 006 0',
  glasses:
    'M2 15a4 4 0 008 0 4 4 0 00-8 0m12 0a4 4 0 008 0 4 4 0 00-8 0m0 0a2 2 0 00-2-2 2 2 0 00-2 2m-7.5-2L5 7q1-2 3-2m13.5 8L19 7q-.5-2-3-2',
  hammer:
    'm15 12-9.5 9.5a2.1 2.1 0 01-3-3L12 9m6 6 4-4m-.5.5-2-2L19 8l-.5-1.5L17 5a6 6 0 00-4.5-2H9l1 1a6 6 0 012 4.5V10l2 2h1l1.5.5 2 2',
  heart:
    'M2 9.5A5.5 5.5 0 0111.5 6a.5.5 0 001 0A5.5 5.5 0 0122 9.5q-.5 3.5-3 5.5l-5.5 5.5a2 2 0 01-3 0L5 15q-2.5-2-3-5.5',
  hourglass:
    'M5 22h14M5 2h14m-2 20v-4l-.5-1.5L12 12l-4.5 4.5L7 18v4M7 2v4l.5 1.5L12 12l4.5-4.5L17 6V2',
  lamp: 'M12 12v6m-8-7.5A1 1 0 005 12h14a1 1 0 001-1.5L17 3l-2-1H9L7 3ZM8 20a2 2 0 012-2h4a2 2 0 012 2v1l-1 1H9l-1-1z',
  landmark: 'M10 18v-7m1-9h2l7.5 4a.5.5 0 010 1h-17a.5.5 0 010-1zm3 16v-7m4 7v-7M3 22h18M6 18v-7',
  laptop:
    'M18 5a2 2 0 012 2v9.5l1.5 2a1 1 0 01-1 1.5h-17a1 1 0 01-1-1.5l1.5-2V7a2 2 0 012-2zm2 11H4',
  leaf: 'M11 20a10 10 0 0010-10l-1-7.5a1 1 0 00-2 0Q15 6 10 6a7 7 0 001 14m-9 1a5 5 0 013-4.5l6-3.5',
  lock: 'M5 11h14a2 2 0 012 2v7a2 2 0 01-2 2H5a2 2 0 01-2-2v-7a2 2 0 012-2m2 0V7a5 5 0 0110 0v4',
  martini: 'M12 12 4 4a.6.6 0 01.5-1h15a.6.6 0 01.5 1zm0 0v10m-5 0h10',
  moon: 'M21 12.5A9 9 0 1111.5 3l.5 1a6 6 0 008 8z',
  music:
    'M21 16V3a1 1 0 00-1.5-1l-10 3L9 6v13m6-3a3 3 0 006 0 3 3 0 00-6 0M3 19a3 3 0 006 0 3 3 0 00-6 0',
  paperclip: 'm16 6-8.5 8.5a2.1 2.1 0 003 3L19 9a4.2 4.2 0 10-6-6l-8 8.5a6 6 0 108.5 8.5l8-8.5',
  pizza:
    'm12 14-1 1m3 3.5-1.5 1m5.5-14A15.5 15.5 0 005.5 18M19 9.5a4 4 0 002 7.5m1 3.5a1 1 0 01-1.5 1.5l-18-5-.5-1.5A19.5 19.5 0 0115.5 2l1.5.5z',
  radio:
    'M16 8a6 6 0 010 8m3-11a10 10 0 010 14M5 19A10 10 0 015 5m3 11a6 6 0 010-8m2 4a2 2 0 004 0 2 2 0 00-4 0',
  rat: 'M13 22H4a2 2 0 010-4h12m-3 0a3 3 0 00-2-5m5-4zm1-5a3 3 0 113 5l2 2.5a1.5 1.5 0 01-1.5 2l-3-.5a3 3 0 00-3.5 3m3-11a3 3 0 10-5 2 7 7 0 00-8 7 4 4 0 004 4',
  refrigerator: 'M5 6a4 4 0 014-4h6a4 4 0 014 4v14a2 2 0 01-2 2H7a2 2 0 01-2-2zm0 4h14m-4-3v6',
  rocket:
    'M12 15v5s3-.5 4-2 0-5 0-5M4.5 16.5c-1.5 1.5-2 5-2 5s3.5-.5 5-2v-3a2 2 0 00-3 0M9 12l2-4a13 13 0 0111-6c0 2.5-1 7.5-6 11l-4 2zm0 0H4s.5-3 2-4 5 0 5 0',
  sailboat:
    'M10 2v15m-3 5a4 4 0 01-4-4l1-1h16l1 1a4 4 0 01-4 4zM9 2.5h1.5l10 8.5a1 1 0 01-.5 2H4a1 1 0 01-1-1.5z',
  search: 'm21 21-4.5-4.5M3 11a8 8 0 0016 0 8 8 0 00-16 0',
  shovel:
    'M21.5 4.5v2L21 7a3 3 0 01-4 0 3 3 0 010-4l.5-.5h2zM3 22l-1-1v-3.5l.5-1 3-3a1 1 0 012 0l3 3a1 1 0 010 2l-3 3-1 .5zm6-7 8-8',
  skull:
    'm12.5 17-.5-1-.5 1zm2.5 5 1-1v-1a2 2 0 001.5-3 8 8 0 10-11 0A2 2 0 008 20v1l1 1zm-1-10a1 1 0 002 0 1 1 0 00-2 0m-6 0a1 1 0 002 0 1 1 0 00-2 0',
  smile: 'M15 10V9m1.5 6a6 6 0 01-9 0M9 10V9m-7 3a10 10 0 0020 0 10 10 0 00-20 0',
  soup: 'M11 3q1 0 1 1.5l-1 2 .5 1.5m5-5 .5 1.5-1 2 .5 1.5m3 4L22 6M4 12l-1 1a9 9 0 009 8 9 9 0 009-8l-1-1zm2.5-9L7 4.5l-1 2L6.5 8M7 21h10',
  star: 'M11.5 2.5a.5.5 0 011 0L15 7l1.5 1 5 1a.6.6 0 01.5 1l-4 3.5-.5 2 1 5a.6.6 0 01-1 .5L13 18.5h-2L6.5 21a.6.6 0 01-1-.5l1-5-.5-2L2 10a.6.6 0 01.5-1l5-1L9 7z',
  store:
    'M15 21v-5l-1-1h-4l-1 1v5m9-10.5a1 1 0 00-2 0 2.5 2.5 0 01-3 0 1 1 0 00-2 0 2.5 2.5 0 01-3 0 1 1 0 00-2 0A2.5 2.5 0 012.5 7l3-4L7 2h10l1.5 1 3 4a2.5 2.5 0 01-3.5 3.5M4 11v8a2 2 0 002 2h12a2 2 0 002-2v-8',
  sword: 'm11 19-6-6m0 8-2-2m5-3-4 4m5.5-2.5 11-11L21 5V3h-2l-1.5.5-11 11',
  ticket:
    'M2 9a3 3 0 010 6v2a2 2 0 002 2h16a2 2 0 002-2v-2a3 3 0 010-6V7a2 2 0 00-2-2H4a2 2 0 00-2 2Zm11-4v2m0 10v2m0-8v2',
  timer: 'M10 2h4m-2 12 3-3M4 14a8 8 0 0016 0 8 8 0 00-16 0',
  'triangle-alert': 'm21.5 18-8-14a2 2 0 00-3 0l-8 14A2 2 0 004 21h16a2 2 0 001.5-3M12 9v4m0 4z',
  user: 'M19 21v-2a4 4 0 00-4-4H9a4 4 0 00-4 4v2M8 7a4 4 0 008 0 4 4 0 00-8 0',
  utensils: 'M3 2v7q.5 2 2 2h4a2 2 0 002-2V2M7 2v20m14-7V2a5 5 0 00-5 5v6q.5 2 2 2zm0 0v7',
  wheat:
    'M2 22 16 8M3.5 12.5 5 11l1.5 1.5a3.5 3.5 0 010 5L5 19l-1.5-1.5a3.5 3.5 0 010-5m4-4L9 7l1.5 1.5a3.5 3.5 0 010 5L9 15l-1.5-1.5a3.5 3.5 0 010-5m4-4L13 3l1.5 1.5a3.5 3.5 0 010 5L13 11l-1.5-1.5a3.5 3.5 0 010-5M20 2h2v2a4 4 0 01-4 4h-2V6a4 4 0 014-4m-8.5 15.5L13 19l-1.5 1.5a3.5 3.5 0 01-5 0L5 19l1.5-1.5a3.5 3.5 0 015 0m4-4L17 15l-1.5 1.5a3.5 3.5 0 01-5 0L9 15l1.5-1.5a3.5 3.5 0 015 0m4-4L21 11l-1.5 1.5a3.5 3.5 0 01-5 0L13 11l1.5-1.5a3.5 3.5 0 015 0',
  wine: 'M8 22h8M7 10h10m-5 5v7m0-7a5 5 0 005-5l-2-8H9l-2 8a5 5 0 005 5',
};
