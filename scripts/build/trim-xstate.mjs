/**
 * What a Match never calls in XState, which tree shaking cannot tell: persistence, introspection,
 * and all that serves timers, child actors and history states, which a test keeps out of the charts.
 * The browser files never hand a page the machine, and the package's own modules use XState whole.
 */
const UNUSED_MEMBERS = {
  Actor: ['subscribe', 'on', 'select', 'getPersistedSnapshot', 'toJSON', 'attachDevTools'],
  StateMachine: [
    'provide',
    'resolveState',
    'microstep',
    'definition',
    'toJSON',
    'getPersistedSnapshot',
    'restoreSnapshot',
  ],
  StateNode: ['definition', 'toJSON', 'events', 'ownEvents'],
};
const UNUSED_FUNCTIONS = [
  'raise',
  'cancel',
  'spawnChild',
  'stopChild',
  'createSpawner',
  'resolveHistoryDefaultTransition',
];

function unusedBodies({ type, id, body }) {
  if (type === 'FunctionDeclaration') return UNUSED_FUNCTIONS.includes(id.name) ? [body] : [];
  if (type !== 'ClassDeclaration') return [];
  const members = body.body.filter(({ key }) => UNUSED_MEMBERS[id.name]?.includes(key.name));
  return members.map(({ value }) => value.body);
}

/** A Rollup plugin that empties them. They must still exist, as constructors bind some. */
export const trimXState = () => ({
  name: 'trim-xstate',
  transform(code, id) {
    if (!/node_modules.xstate./.test(id)) return null;
    return this.parse(code)
      .body.flatMap(unusedBodies)
      .reduceRight((rest, { start, end }) => `${rest.slice(0, start)}{}${rest.slice(end)}`, code);
  },
});
