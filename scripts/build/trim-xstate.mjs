/**
 * Members of XState's classes that a Match never calls. Tree shaking cannot drop a method, and
 * these bring in persistence and introspection. The browser files never hand a page the machine,
 * and the package's own modules use XState whole.
 */
const UNUSED = {
  Actor: ['subscribe', 'on', 'select', 'getPersistedSnapshot', 'toJSON'],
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

/** A Rollup plugin that empties those members. They must still exist, as constructors bind some. */
export const trimXState = () => ({
  name: 'trim-xstate',
  transform(code, id) {
    if (!/node_modules.xstate./.test(id)) return null;
    const members = this.parse(code)
      .body.filter(({ type }) => type === 'ClassDeclaration')
      .flatMap(({ id, body }) =>
        body.body.filter(({ key }) => UNUSED[id.name]?.includes(key.name)),
      );
    return members.reduceRight(
      (rest, { value: { body } }) => `${rest.slice(0, body.start)}{}${rest.slice(body.end)}`,
      code,
    );
  },
});
