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
`;
