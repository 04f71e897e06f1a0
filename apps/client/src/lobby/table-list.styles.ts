import { css } from 'lit';

export const tableListStyles = css`
  .tables li {
    display: flex;
    align-items: center;
    border-bottom: 1px solid var(--line);
  }
  .table {
    flex: 1;
    justify-content: space-between;
    min-width: 0;
    padding: var(--space-3) var(--space-2);
    border-color: transparent;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .table span span {
    display: block;
  }
  .table .display {
    font-size: 1.6rem;
  }
  .table .icon {
    color: var(--brass);
  }
`;
