/**
 * What a Match never calls in XState, which tree shaking cannot tell: persistence, introspection,
 * and all that serves timers, child actors and history states, which a test keeps out of the charts.
 * The browser files never hand a page the machine, and the package's own modules use XState whole.
 */
const UNUSED = {
  Actor: 'stop _stop subscribe on select getPersistedSnapshot toJSON attachDevTools',
  StateMachine:
    'provide resolveState microstep definition toJSON getPersistedSnapshot restoreSnapshot',
  StateNode: 'definition toJSON events ownEvents on invoke after',
  // The methods of plain objects: the actor system, its scheduler, and an actor's scope.
  object: 'schedule cancel cancelAll start inspect _sendInspectionEvent _set stopChild emit toJSON',
  module:
    'raise cancel spawnChild stopChild createSpawner toObserver ' +
    'isHistoryNode getHistoryNodes resolveHistoryDefaultTransition',
};

/** Their callers go through what they return. */
const LISTS = ['invoke', 'after', 'getHistoryNodes'];

/** The function that a node defines, if any: its owner in UNUSED, its name and its body. */
function definedBy({ type, id, key, value, body }, className) {
  if (type === 'FunctionDeclaration') return ['module', id.name, body];
  if (type === 'MethodDefinition') return [className, key.name, value.body];
  return type === 'Property' && value.body ? ['object', key.name, value.body] : [];
}

/** Pairs of a node, at or below this one, and the text that takes its place. */
function cuts(node, className) {
  if (typeof node !== 'object' || !node) return [];
  const [owner, name, body] = definedBy(node, className);
  if (UNUSED[owner]?.split(' ').includes(name))
    return [[body, LISTS.includes(name) ? '{return []}' : '{}']];
  if (node.expression?.callee?.property?.name === '_sendInspectionEvent') return [[node, '{}']];
  const within = node.type === 'ClassDeclaration' ? node.id.name : className;
  return Object.values(node).flatMap((child) => cuts(child, within));
}

/** A Rollup plugin that empties them. They must still exist, as constructors bind some. */
export const trimXState = () => ({
  name: 'trim-xstate',
  transform(code, id) {
    if (!/node_modules.xstate./.test(id)) return null;
    return cuts(this.parse(code))
      .sort(([a], [b]) => b.start - a.start)
      .reduce(
        (rest, [{ start, end }, text]) => rest.slice(0, start) + text + rest.slice(end),
        code,
      );
  },
});
