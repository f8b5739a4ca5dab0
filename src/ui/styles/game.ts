import { css } from 'lit';

export const gameStyles = css`
  .root {
    height: var(--napkin-height, 620px);
  }

  .stage {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  .resting {
    --play: paused;
  }

  [role='alert'] {
    position: absolute;
    inset: 52px 8px auto;
    z-index: 9;
    border: 2px solid var(--danger);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: 0 6px 24px #0006;
  }

  h3 {
    margin-top: 14px;
    font-size: 16px;
  }

  napkin-panel p,
  li {
    margin-top: 6px;
  }

  ol,
  ul {
    padding-left: 22px;
  }
`;
