import axe from 'axe-core';

/** What axe finds wrong with a whole page, one line for each element at fault. */
export async function violations(page): Promise<string[]> {
  await page.evaluate(axe.source);
  // Preloading would fetch the page's style sheets again, which a strict CSP forbids.
  const found: axe.Result[] = await page.evaluate(
    'axe.run({ preload: false }).then(({ violations }) => violations)',
  );
  return found.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}
