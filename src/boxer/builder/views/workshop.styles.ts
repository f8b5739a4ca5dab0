import { css } from 'lit';

export const workshopStyles = css`
  :host {
    container-type: inline-size;
  }

  .benches,
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 16px;
  }

  .benches {
    border-radius: var(--radius);
  }

  @container (min-width: 680px) {
    .benches {
      grid-template-columns: 1fr 1fr;
      gap: 32px;
    }
  }

  .dragging {
    outline: 3px dashed var(--muted);
    outline-offset: 4px;
  }

  .undo-bar {
    position: sticky;
    bottom: 4px;
    justify-self: end;
    width: min(100%, 380px);
  }

  .undo-bar .row {
    padding: 5px 2px 7px 12px;
    border: 1px solid var(--muted);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 4px 16px #0005;
  }

  .undo-bar p {
    flex: 1;
  }

  .undo-bar .row > .button {
    flex: none;
  }
`;
