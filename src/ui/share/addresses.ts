import { refuse } from '../../core/check.js';
import type { GameTypes } from '../../core/rulebook.js';
import { given } from '../attributes.js';
import type { Venue } from '../mode.js';
import { scriptFolder } from './script-folder.js';

/** The `home` attribute, or else this page, or the embed page that lies beside the script. */
export function homeOf<T extends GameTypes>(
  { host, table }: Venue<T>,
  fallback: 'page' | 'embed',
): string {
  const embed = scriptFolder && `${scriptFolder}embed.html?game=${table.edition.game.id}`;
  // A frame that was written into its page has no address of its own.
  const useEmbed = fallback === 'embed' || !/^(https?|file):/.test(location.href);
  const home = given(host.home) ?? ((useEmbed && embed) || location.href);
  const url = URL.canParse(home, document.baseURI) && new URL(home, document.baseURI);
  if (!url || !/^(https?|file):$/.test(url.protocol))
    return refuse('bad-option', 'home', 'a web address', home);
  url.hash = '';
  return url.href;
}

/** A link that the game's element on that page answers. */
export function linkTo<T extends GameTypes>(
  venue: Venue<T>,
  purpose: string,
  code: string,
): string {
  return `${homeOf(venue, 'page')}#${venue.table.edition.game.id}-${purpose}=${code}`;
}
