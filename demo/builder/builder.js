import catalog from './catalog.js';
import { optionsOf } from './options.js';
import { palette } from './palette.js';
import { preview } from './preview.js';
import { SNIPPETS } from './snippets.js';

const CDN = `https://unpkg.com/${catalog.release}/dist/`;

const form = document.querySelector('form');
const fields = form.elements;
const status = document.querySelector('#status');
const options = document.querySelector('#options');

function optionField({ name, label, choices, hint }) {
  const control = document.createElement(choices ? 'select' : 'input');
  control.name = name;
  if (choices)
    for (const [value, text] of Object.entries(choices)) control.add(new Option(text, value));
  else control.placeholder = hint;
  // A choice that the last game shares with this one is kept.
  control.value = fields.namedItem(name)?.value ?? '';
  if (control.selectedIndex < 0) control.selectedIndex = 0;

  const field = Object.assign(document.createElement('label'), { className: 'field' });
  field.append(label, control);
  return field;
}

function showOptions() {
  options.replaceChildren(...optionsOf(fields.game.value).map(optionField));
}

/** The address of dist/, ending in a slash, or undefined if what was typed is not one. */
function readFolder() {
  if (fields.host.value === 'cdn') return CDN;
  const typed = fields.folder.value.trim();
  if (!/^https?:\/\/[^?#]+$/i.test(typed) || !URL.canParse(typed)) return undefined;
  return new URL(typed).href.replace(/\/?$/, '/');
}

function readEmbed() {
  const game = catalog.games.find(({ id }) => id === fields.game.value);
  const own = (name) => (fields[`own-${name}`].checked ? fields[name].value : undefined);
  const { colours, theme } = palette({ accent: own('accent'), background: own('background') });
  const chosen = [
    ...optionsOf(game.id).map(({ name }) => [name, fields.namedItem(name).value.trim()]),
    ['theme', theme],
    ['storage-key', fields.resume.checked && `napkin-${game.id}`],
  ];
  const attributes = Object.fromEntries(chosen.filter(([, value]) => value));
  return { game, attributes, colours, folder: readFolder() };
}

function update() {
  const embed = readEmbed();
  preview(embed);
  // Notes and fields say in `data-when` which choice they belong to.
  for (const part of form.querySelectorAll('[data-when]')) {
    part.hidden = ![fields.format.value, fields.host.value].includes(part.dataset.when);
  }
  fields.theme.disabled = 'background' in embed.colours;
  fields.folder.ariaInvalid = fields.copy.disabled = !embed.folder;
  fields.snippet.value = embed.folder ? SNIPPETS[fields.format.value](embed) : '';
  status.textContent = embed.folder
    ? ''
    : 'Give the folder’s full address, such as https://example.com/dist/';
}

async function copy() {
  fields.snippet.select();
  try {
    await navigator.clipboard.writeText(fields.snippet.value);
    status.textContent = 'Copied.';
  } catch {
    status.textContent = 'The browser would not copy it. It is selected for you to copy.';
  }
}

form.addEventListener('input', ({ target }) => {
  // The game's own controls are in the form too.
  if (target.form !== form) return;
  if (target === fields.game) showOptions();
  if (target.type === 'color') fields[`own-${target.name}`].checked = true;
  update();
});
form.addEventListener('submit', (event) => event.preventDefault());
fields.copy.addEventListener('click', copy);

for (const { id, title } of catalog.games) fields.game.add(new Option(title, id));
fields.folder.value = new URL('../dist/', location.href).href;
showOptions();
update();
