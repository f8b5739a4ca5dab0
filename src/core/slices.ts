/** A tap reaches the page in several steps, and each may have to wait for a slice to end. */
const SLICE_MS = 1;

/** Unlike a timer, it is not slowed in a hidden tab, nor after a few in a row. */
export function nextTask(): Promise<void> {
  const { scheduler } = globalThis as { scheduler?: Scheduler };
  return new Promise((resolve) => {
    if (scheduler) return void scheduler.postTask(resolve);
    // For Node and Safari. A channel is costlier to open and to collect.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
}

/** The clock decides only when the work pauses, never how far it gets, so a seed repeats. */
export async function inSlices<T>(work: Generator<void, T>, signal?: AbortSignal): Promise<T> {
  for (;;) {
    signal?.throwIfAborted();
    for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
      const step = work.next();
      if (step.done) return step.value;
    }
    await nextTask();
  }
}
