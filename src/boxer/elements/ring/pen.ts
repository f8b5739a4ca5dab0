import { svg, type TemplateResult } from 'lit';

/** A round-ended stroke. One of no length, such as `M0 0h0`, is a disc. */
export const line = (d: string, colour: string, width: number): TemplateResult =>
  svg`<path d=${d} fill="none" stroke=${colour} stroke-width=${width} />`;

export const shape = (d: string, fill: string): TemplateResult => svg`<path d=${d} fill=${fill} />`;
