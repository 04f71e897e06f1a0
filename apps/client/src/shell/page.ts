import { LitElement } from 'lit';

/** What a route shows: the default export of its module. Both properties are set before it joins the document. */
export class Page extends LitElement {
  table = '';
  /** Empty only on a route that is `keyless`. */
  key = '';
}
